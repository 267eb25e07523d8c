import { batch, computed, type Signal, signal } from '@preact/signals';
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

export interface OpenPanel {
  readonly name?: keyof PanelProps;
  readonly shown: VNode;
  /** Where the player was in it, which outlasts whatever is opened from it. */
  readonly place: Map<string, unknown>;
}

/** The mode that has the address, then each that lies over it. The last is current. */
export type Trail = readonly {
  readonly route: Route;
  readonly mode: Mode;
  readonly closing: AbortController;
  readonly openedFrom: readonly OpenPanel[];
}[];

export const NOT_LOADED = 'That part of Addend could not be loaded. Reload the page, and try again.';

/** Opens and closes modes and panels. */
export class Routes {
  /** Each was opened from the one before it. Only the last is shown. */
  readonly panels = signal<readonly OpenPanel[]>([]);
  readonly panel = computed((): VNode | null => this.panels.value.at(-1)?.shown ?? null);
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
    const panels = this.panels.peek();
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
    const under = mode.link ? [] : this.trailUnder(name);
    const openedFrom = mode.link ? [] : (this.trail.value[under.length]?.openedFrom ?? panels);
    const layer = known ?? { route: { name, args }, mode, closing: new AbortController(), openedFrom };
    this.follow([...under, layer]);
    if (!known) mode.open?.(layer.closing.signal);
    return true;
  }

  /** What a mode of this name would lie over. One lesson takes the place of another, but a review of a lesson lies over it. */
  trailUnder(name: keyof ModeArguments): Trail {
    const replaced = this.trail.value.findIndex(({ route }) => route.name === name);
    return this.trail.value.slice(0, replaced < 0 ? undefined : replaced);
  }

  /** Goes to the table of the mode beneath. */
  readonly leaveMode = (): void => {
    if (this.trail.value.length > 1) this.follow(this.trail.value.slice(0, -1));
  };

  /** Closes the panel or mode that is on top, and returns to whatever it was opened from. */
  readonly goBack = (): void => {
    const panels = this.panels.peek();
    batch(() => {
      this.panels.value =
        panels.length > 0 ? panels.slice(0, -1) : (this.trail.peek().at(-1)?.openedFrom ?? []);
      if (panels.length === 0) this.leaveMode();
    });
  };

  /** All that lies over the mode with the address, in the order that it was opened. */
  layers(): (Route | OpenPanel)[] {
    const modes = this.trail.peek().slice(1);
    return [...modes.flatMap(({ openedFrom, route }) => [...openedFrom, route]), ...this.panels.peek()];
  }

  loadPanel<Name extends keyof PanelProps>(name: Name): Promise<ComponentType<PanelProps[Name]> | undefined> {
    return this.loaded(this.screens.loadPanel(name));
  }

  async openPanel<Name extends keyof PanelProps>(name: Name, props?: PanelProps[Name]): Promise<void> {
    this.current.pause();
    const Panel = await this.loadPanel(name);
    if (Panel) this.showPanel(h(Panel as ComponentType<object>, props ?? {}), name);
  }

  isPanelOpen(name: keyof PanelProps): boolean {
    return this.panels.peek().at(-1)?.name === name;
  }

  /** A screen of the caller's own feature needs no name. It takes the place of another of its kind, so Back never circles. */
  showPanel(shown: VNode, name?: keyof PanelProps): void {
    const open = this.panels.peek();
    const replaced = open.findIndex((panel) => panel.shown.type === shown.type);
    this.panels.value = [
      ...open.slice(0, replaced < 0 ? undefined : replaced),
      { name, shown, place: new Map() },
    ];
  }

  /** Goes to the table, however many panels deep the player is. */
  readonly closePanel = (): void => {
    this.panels.value = [];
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
