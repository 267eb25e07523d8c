import { signal } from '@preact/signals';
import * as v from 'valibot';
import { WholeNumber } from '../../progress/fields.js';
import { ResultSchema } from '../../progress/result.js';
import { AnyPracticeSchema, NoteSchema } from '../../saves/format.js';
import { mergeGames, type SavedGame, SavedGameSchema } from '../../saves/saved-game.js';
import type { Changes } from './changes.js';
import { causeOf, type Database, promptly, type Writing } from './database.js';
import { type LocalTexts, parsed } from './local-texts.js';
import { mergeGame, mergeNote, mergePractice, mergeResult } from './merge-records.js';

/*
 * Every save goes to the outbox first, at once, and leaves it only when the database has merged it. So a database that
 * is slow, full or gone loses nothing, whatever a closed page left here is written by the next one, and an old entry
 * that a killed browser brings back does no harm.
 */
const WaitingSchema = v.object({
  /** How many resets its writer knew of. One that came later has erased it. Null if storage had not answered. */
  resets: v.optional(v.nullable(WholeNumber), 0),
  game: v.optional(SavedGameSchema),
  result: v.optional(v.object({ ...ResultSchema.entries, moves: v.string() })),
  practice: v.optional(AnyPracticeSchema),
  note: v.optional(NoteSchema),
});

export type Waiting = Omit<v.InferOutput<typeof WaitingSchema>, 'resets'>;

const PREFIX = 'addend-unsaved:';
const RETRY_MS = 2000;

export class Outbox {
  /** Why the database is out of use, until all that was waiting has been written. */
  readonly failure = signal<string | undefined>(undefined);
  private resets: number | null = null;
  /** This page's latest entry for each game and note. */
  private readonly latest = new Map<string, string>();
  private flushing?: Promise<void>;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly database: Database,
    private readonly texts: LocalTexts,
    private readonly changes: Changes,
  ) {}

  waiting(): Waiting[] {
    return this.texts.keys(PREFIX).flatMap((key) => this.entryAt(key, this.resets) ?? []);
  }

  /** An entry is never changed, so two tabs cannot spoil each other's. It takes in this page's last for the same thing. */
  post(record: Waiting): Promise<void> {
    const key = `${PREFIX}${Date.now()} ${Math.random()}`;
    const subject = record.game?.link ?? record.note?.key;
    const earlierKey = subject && this.latest.get(subject);
    const earlier = earlierKey && this.entryAt(earlierKey, this.resets)?.game;
    const game = earlier && record.game ? mergeGames(earlier, record.game) : record.game;
    this.texts.set(key, JSON.stringify({ ...record, game, resets: this.resets }));
    if (earlierKey) this.texts.set(earlierKey, null);
    if (subject) this.latest.set(subject, key);
    return this.flush();
  }

  /** Settles when the outbox is empty, or storage has failed again. It also learns of any reset. */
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

  private entryAt(key: string, resets: number | null): Waiting | undefined {
    const entry = parsed(this.texts.get(key), WaitingSchema);
    // A reset erases a note by writing a newer one.
    return entry && (entry.note || (entry.resets ?? Infinity) >= (resets ?? 0)) ? entry : undefined;
  }

  private async writeAll(): Promise<void> {
    try {
      do {
        const { keys, games, resets } = await promptly(this.database.write((writing) => this.merge(writing)));
        for (const key of keys) this.texts.set(key, null);
        const wasReset = this.resets !== null && resets > this.resets;
        this.resets = resets;
        if (wasReset) this.changes.tell('reset');
        for (const saved of games) {
          this.changes.tellOtherTabs('gameSaved', saved, true);
          this.changes.tell('gameSaved', saved, false);
        }
      } while (this.texts.keys(PREFIX).length > 0);
      this.failure.value = undefined;
    } catch (error) {
      this.reportFailure(error);
    } finally {
      this.flushing = undefined;
    }
  }

  private async merge(writing: Writing): Promise<{ keys: string[]; games: SavedGame[]; resets: number }> {
    const resets = (await writing.objectStore('counts').get('resets')) ?? 0;
    const keys = this.texts.keys(PREFIX);
    const games: SavedGame[] = [];
    for (const { game, result, practice, note } of keys.flatMap((key) => this.entryAt(key, resets) ?? [])) {
      if (note) await mergeNote(writing, note);
      if (practice) await mergePractice(writing, practice);
      if (result) await mergeResult(writing, result);
      if (game) games.push((await mergeGame(writing, game)).merged);
    }
    return { keys, games, resets };
  }
}
