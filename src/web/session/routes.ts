import { batch, signal } from '@preact/signals';
import { type ComponentType, h, type VNode } from 'preact';
import { AddendError } from '../../util/errors.js';
import { dropStaleReply, say } from './messages.js';
import { type Mode, mode, pause } from './mode.js';

/*
 * A feature opens another by name. `app/screens.ts` lists them, and fills in these types from its lists, so
 * every name and argument is checked though nothing here imports a feature.
 */
// biome-ignore lint/suspicious/noEmptyInterface: see above
export interface ModeArguments {}
// biome-ignore lint/suspicious/noEmptyInterface: see above
export interface PanelProps {}

/** It makes a mode from the arguments and from whatever is current. It gives none if the player calls it off. */
export type ModeMaker<Arguments> = (args: Arguments) => Mode | undefined | Promise<Mode | undefined>;

interface Screens {
  readonly modes: { readonly [Name in keyof ModeArguments]: () => Promise<ModeMaker<ModeArguments[Name]>> };
  readonly panels: { readonly [Name in keyof PanelProps]: () => Promise<ComponentType<PanelProps[Name]>> };
}

/** The arguments of a mode with no link are plain data, which the browser keeps for Back and for a reload. */
export interface Route {
  readonly name: keyof ModeArguments;
  readonly args: object;
}

let screens: Screens;
let latestRequest = 0;
let routed: { readonly name: keyof PanelProps; readonly shown: VNode } | undefined;

/** The mode that has the address, then each that lies over it. The last is current. */
export const trail = signal<readonly { readonly route: Route; readonly mode: Mode }[]>([]);
export const panel = signal<VNode | null>(null);

export function setScreens(listed: Screens): void {
  screens = listed;
}

/** Answers whether the mode is now current. If it could not be made, the table says why. */
export async function openMode<Name extends keyof ModeArguments>(
  name: Name,
  args: ModeArguments[Name],
): Promise<boolean> {
  const request = ++latestRequest;
  closePanel();
  pause();
  let made: Mode | undefined;
  try {
    made = await (await loaded(screens.modes[name]()))?.(args);
  } catch (error) {
    if (!(error instanceof AddendError)) throw error;
    say({ text: error.message, tone: 'warning' });
  }
  if (!made || request !== latestRequest) return false;
  // One lesson takes the place of another, but a review of a lesson lies over it.
  const twin = made.link ? 0 : trail.value.findIndex(({ route }) => route.name === name);
  follow([...trail.value.slice(0, twin < 0 ? undefined : twin), { route: { name, args }, mode: made }]);
  return true;
}

/** Goes back to the mode beneath. */
export function leaveMode(): void {
  if (trail.value.length > 1) follow(trail.value.slice(0, -1));
}

function follow(next: typeof trail.value): void {
  const left = trail.value.filter((old) => next.every((kept) => kept.mode !== old.mode));
  batch(() => {
    pause();
    trail.value = next;
    mode.value = next[next.length - 1].mode;
    dropStaleReply();
  });
  for (const each of left) each.mode.close?.();
}

export const loadPanel = <Name extends keyof PanelProps>(
  name: Name,
): Promise<ComponentType<PanelProps[Name]> | undefined> => loaded(screens.panels[name]());

export async function openPanel<Name extends keyof PanelProps>(
  name: Name,
  props?: PanelProps[Name],
): Promise<void> {
  pause();
  const Panel = await loadPanel(name);
  if (!Panel) return;
  routed = { name, shown: h(Panel as ComponentType<object>, props ?? {}) };
  showPanel(routed.shown);
}

export const isPanelOpen = (name: keyof PanelProps): boolean =>
  routed?.name === name && routed.shown === panel.peek();

/** A screen of the caller's own feature needs no route. */
export function showPanel(shown: VNode): void {
  panel.value = shown;
}

export function closePanel(): void {
  panel.value = null;
}

export const NOT_LOADED = 'That part of Addend could not be loaded. Reload the page, and try again.';

/** A part of the page that is fetched when first needed. If it doesn't come, the table says so. */
export function loaded<Part>(loading: Promise<Part>): Promise<Part | undefined> {
  return loading.catch(() => {
    say({ text: NOT_LOADED, tone: 'warning' });
    return undefined;
  });
}
