import type { Mode } from '../../current/mode.js';

export async function drillMode(_: { readonly isTimed?: boolean }): Promise<Mode | undefined> {
  return undefined;
}
