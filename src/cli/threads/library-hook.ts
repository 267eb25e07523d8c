import module, { type ResolveHook } from 'node:module';

const LIBRARY = new URL('../../index.js', import.meta.url).href;

export const resolve: ResolveHook = (specifier, context, nextResolve) =>
  nextResolve(specifier === 'addend' ? LIBRARY : specifier, context);

/** Node 22.15 brought hooks that need no thread of their own. */
const { registerHooks } = module as { registerHooks?(hooks: { resolve: ResolveHook }): void };

export const HOOK_TAKES_THREAD: boolean = !registerHooks;

let isHooked = false;

/** Makes `addend` mean this copy of the library, in whatever the thread imports from now on. No other copy knows its samples. */
export function offerLibrary(): void {
  if (isHooked) return;
  isHooked = true;
  if (registerHooks) registerHooks({ resolve });
  else module.register(import.meta.url);
}
