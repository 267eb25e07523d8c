import { batch, type Signal, signal } from '@preact/signals';
import { type ComponentType, h, type VNode } from 'preact';
import { AddendError } from '../../util/errors.js';
import type { Current } from './current.js';
import type { Messages } from './messages.js';
import type { Mode } from './mode.js';

/*
 * A feature opens another by name. `app/screens.ts` lists them, and fills in these types from its lists, so
 * every name and argument is checked though nothing here imports a feature.
 */
// biome-ignore lint/suspicious/noEmptyInterface: see above
export interface ModeArguments {}
// biome-ignore lint/suspicious/noEmptyInterface: see above
export interface PanelProps {}

/** It gives no mode if the player calls it off. */
export type ModeMaker<Arguments> = (args: Arguments) => Mode | undefined | Promise<Mode | undefined>;

export interface Screens {
  loadMode<Name extends keyof ModeArguments>(name: Name): Promise<ModeMaker<ModeArguments[Name]>>;
  loadPanel<Name extends keyof PanelProps>(name: Name): Promise<ComponentType<PanelProps[Name]>>;
}

/** The arguments of a mode with no link are plain data, which the browser keeps for Back and for a reload. */
export interface Route {
  readonly name: keyof ModeArguments;
  readonly args: object;
}

/** The mode that has the address, then each that lies over it. The last is current. */
export type Trail = readonly {
  readonly route: Route;
  readonly mode: Mode;
  readonly closing: AbortController;
}[];

export const NOT_LOADED = 'That part of Addend could not be loaded. Reload the page, and try again.';

/** Opens and closes modes and panels. */
export class Routes {
  readonly panel = signal<VNode | null>(null);
  private routedPanel?: { readonly name: keyof PanelProps; readonly shown: VNode };
  private latestRequest = 0;

  constructor(
    readonly trail: Signal<Trail>,
    private readonly screens: Screens,
    private readonly current: Current,
    private readonly messages: Messages,
  ) {}

  /** Answers whether the mode is now current. If it could not be made, the table says why. */
  async openMode<Name extends keyof ModeArguments>(name: Name, args: ModeArguments[Name]): Promise<boolean> {
    const request = ++this.latestRequest;
    this.closePanel();
    this.current.pause();
    let mode: Mode | undefined;
    try {
      mode = await (await this.loaded(this.screens.loadMode(name)))?.(args);
    } catch (error) {
      if (!(error instanceof AddendError)) throw error;
      this.messages.say({ text: error.message, tone: 'warning' });
    }
    if (!mode || request !== this.latestRequest) return false;
    const known = this.trail.value.find((layer) => layer.mode === mode);
    const layer = known ?? { route: { name, args }, mode, closing: new AbortController() };
    this.follow([...(mode.link ? [] : this.trailUnder(name)), layer]);
    if (!known) mode.open?.(layer.closing.signal);
    return true;
  }

  /** What a mode of this name would lie over. One lesson takes the place of another, but a review of a lesson lies over it. */
  trailUnder(name: keyof ModeArguments): Trail {
    const replaced = this.trail.value.findIndex(({ route }) => route.name === name);
    return this.trail.value.slice(0, replaced < 0 ? undefined : replaced);
  }

  /** Goes back to the mode beneath. */
  readonly leaveMode = (): void => {
    if (this.trail.value.length > 1) this.follow(this.trail.value.slice(0, -1));
  };

  loadPanel<Name extends keyof PanelProps>(name: Name): Promise<ComponentType<PanelProps[Name]> | undefined> {
    return this.loaded(this.screens.loadPanel(name));
  }

  async openPanel<Name extends keyof PanelProps>(name: Name, props?: PanelProps[Name]): Promise<void> {
    this.current.pause();
    const Panel = await this.loadPanel(name);
    if (!Panel) return;
    this.routedPanel = { name, shown: h(Panel as ComponentType<object>, props ?? {}) };
    this.showPanel(this.routedPanel.shown);
  }

  isPanelOpen(name: keyof PanelProps): boolean {
    return this.routedPanel?.name === name && this.routedPanel.shown === this.panel.peek();
  }

  /** A screen of the caller's own feature needs no route. */
  showPanel(shown: VNode): void {
    this.panel.value = shown;
  }

  readonly closePanel = (): void => {
    this.panel.value = null;
  };

  /** A part of the page that is fetched when first needed. If it doesn't come, the table says so. */
  loaded<Part>(loading: Promise<Part>): Promise<Part | undefined> {
    return loading.catch(() => void this.messages.say({ text: NOT_LOADED, tone: 'warning' }));
  }

  private follow(next: Trail): void {
    const left = this.trail.value.filter((layer) => !next.includes(layer));
    batch(() => {
      this.current.pause();
      this.trail.value = next;
      this.messages.dropStaleReply();
    });
    for (const { closing } of left) closing.abort();
  }
}
