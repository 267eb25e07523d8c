import { createNanoEvents } from 'nanoevents';
import type { PracticeRecord } from '../../progress/practice/records.js';
import type { SavedGame } from '../../saves/format.js';

interface Events {
  /** An import or a reset. `changing` comes first, so that automatic play stops before the records are touched. */
  records(change: 'changing' | 'imported' | 'reset', isElsewhere: boolean): void;
  savedElsewhere(saved: SavedGame): void;
  practisedElsewhere(record: PracticeRecord): void;
  /** A game has ended in this tab. */
  gameEnded(): void;
  /** Results or unfinished games are worth reading again. A burst of changes is told once. */
  results(): void;
}

/** Another tab tells of a save just before it is stored, and automatic play saves many times a second. */
const SETTLING_MS = 250;

/** Tells of changes to what is stored, in this tab and between tabs. */
export class Changes {
  private readonly events = createNanoEvents<Events>();
  private readonly otherTabs = new BroadcastChannel('addend');
  private settling?: ReturnType<typeof setTimeout>;

  constructor() {
    this.otherTabs.onmessage = ({ data: [name, ...args] }): void => this.tell(name, ...args);
    for (const name of ['savedElsewhere', 'gameEnded'] as const)
      this.on(name, () => this.tellOfResultsSoon());
    this.on('records', (change) => change !== 'changing' && this.tellOfResultsSoon());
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
    this.otherTabs.postMessage([name, ...args]);
  }

  tellEveryTab(change: Parameters<Events['records']>[0]): void {
    this.tellOtherTabs('records', change, true);
    this.tell('records', change, false);
  }

  private tellOfResultsSoon(): void {
    clearTimeout(this.settling);
    this.settling = setTimeout(() => this.tell('results'), SETTLING_MS);
  }
}
