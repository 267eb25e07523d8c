import { signal } from '@preact/signals';
import * as v from 'valibot';
import { ResultSchema } from '../../progress/result.js';
import { AnyPracticeSchema, SavedGameSchema } from '../../saves/format.js';
import { causeOf, type Database, promptly, type Writing } from './database.js';
import { LocalStore } from './local-store.js';
import { mergeGame, mergePractice, mergeResult } from './merge-records.js';

/*
 * Every save goes to the outbox first, at once, and leaves it only when the database has it. So a database that is
 * slow, full or gone loses nothing, and whatever a closed page left here is written by the next one.
 */
const WaitingSchema = v.object({
  game: v.optional(SavedGameSchema),
  /** What was stored of this deal could not be read, so this must be merged with it, and not written over it. */
  isBlind: v.optional(v.boolean()),
  result: v.optional(v.object({ ...ResultSchema.entries, moves: v.string() })),
  practice: v.optional(AnyPracticeSchema),
});

export type Waiting = v.InferOutput<typeof WaitingSchema>;

const RETRY_MS = 2000;

export class Outbox {
  /** Why the database is out of use, until all that was waiting has been written. */
  readonly failure = signal<string | undefined>(undefined);
  private readonly store = new LocalStore('addend-unsaved:');
  private flushing?: Promise<void>;
  private retry?: ReturnType<typeof setTimeout>;

  /** What `local` could not store is tried again with each flush. */
  constructor(
    private readonly database: Database,
    private readonly local: LocalStore,
  ) {}

  waiting(): Waiting[] {
    return this.store.names().flatMap((name) => this.waitingAt(name) ?? []);
  }

  waitingAt(name: string): Waiting | undefined {
    return this.store.get(name, WaitingSchema);
  }

  clear(): void {
    this.store.clear();
  }

  /** It replaces whatever was waiting under the same name. */
  post(name: string, record: Waiting): Promise<void> {
    this.store.set(name, record);
    return this.flush();
  }

  /** Settles when the outbox is empty, or storage has failed again. */
  flush(): Promise<void> {
    clearTimeout(this.retry);
    this.flushing ??= this.writeAll();
    return this.flushing;
  }

  /** Tells the player, and keeps trying. */
  readonly reportFailure = (error: unknown): undefined => {
    this.failure.value = causeOf(error);
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.flush(), RETRY_MS);
    return undefined;
  };

  private async writeAll(): Promise<void> {
    const { store } = this;
    this.local.storeHeld();
    store.storeHeld();
    try {
      do {
        const written = await promptly(this.database.write((writing) => this.writeWaiting(writing)));
        for (const [name, text] of written) if (store.text(name) === text) store.delete(name);
      } while (store.names().length > 0);
      this.failure.value = undefined;
    } catch (error) {
      this.reportFailure(error);
    } finally {
      this.flushing = undefined;
    }
  }

  private async writeWaiting(writing: Writing): Promise<Map<string, string | undefined>> {
    // The outbox is read once the transaction has its turn, so no tab can write an older save over a newer one.
    await writing.objectStore('houseRules').count();
    const texts = new Map(this.store.names().map((name) => [name, this.store.text(name)]));
    for (const { game, isBlind: mustMerge, result, practice } of this.waiting()) {
      if (practice) await mergePractice(writing, practice);
      if (result) await mergeResult(writing, result);
      if (game) await (mustMerge ? mergeGame(writing, game) : writing.objectStore('tables').put(game));
    }
    return texts;
  }
}
