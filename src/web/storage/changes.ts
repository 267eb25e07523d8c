import { createNanoEvents } from 'nanoevents';
import type { PracticeRecord } from '../../progress/practice/records.js';
import type { SavedGame } from '../../saves/saved-game.js';
import { quietly } from './local-texts.js';

interface Events {
  /** The database has taken a save, and this is the deal's record after the merge. */
  gameSaved(saved: SavedGame, isElsewhere: boolean): void;
  practisedElsewhere(record: PracticeRecord): void;
  /** A game has ended in this tab. */
  gameEnded(): void;
  /** Another tab has imported a backup or reset Addend. */
  importedOrReset(): void;
  /** Whatever was read before may be out of date. */
  stale(): void;
  /** The games have been erased, in this tab or another. */
  reset(): void;
  /** Results or unfinished games are worth reading again. A burst of changes is told once. */
  results(): void;
}

/** Automatic play saves many times a second. */
const SETTLING_MS = 250;

/** Tells of changes to what is stored. A message from another tab may never come, so nothing is safe only because of one. */
export class Changes {
  private readonly events = createNanoEvents<Events>();
  // Firefox refuses to make one when cookies are blocked.
  private readonly otherTabs = quietly(() => new BroadcastChannel('addend'));
  private settling?: ReturnType<typeof setTimeout>;

  constructor() {
    if (this.otherTabs)
      this.otherTabs.onmessage = ({ data: [name, ...args] }): void => this.tell(name, ...args);
    for (const name of ['gameEnded', 'stale', 'reset'] as const)
      this.on(name, () => this.tellOfResultsSoon());
    this.on('gameSaved', (_, isElsewhere) => isElsewhere && this.tellOfResultsSoon());
  }

  /** It listens until `signal` is aborted, or the function that it gives is called. */
  on<Name extends keyof Events>(name: Name, listener: Events[Name], signal?: AbortSignal): () => void {
    const stop = this.events.on(name, listener);
    signal?.addEventListener('abort', stop);
    return stop;
  }

  tell<Name extends keyof Events>(name: Name, ...args: Parameters<Events[Name]>): void {
    this.events.emit(name, ...args);
  }

  tellOtherTabs<Name extends keyof Events>(name: Name, ...args: Parameters<Events[Name]>): void {
    this.otherTabs?.postMessage([name, ...args]);
  }

  private tellOfResultsSoon(): void {
    clearTimeout(this.settling);
    this.settling = setTimeout(() => this.tell('results'), SETTLING_MS);
  }
}
