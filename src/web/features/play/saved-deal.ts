import { batch, type Signal, signal } from '@preact/signals';
import { LAST_RANDOM_DEAL } from '../../../cards/deals.js';
import { rulesKey } from '../../../games/catalogue.js';
import { formatMove } from '../../../games/move.js';
import { formatLink, isWholeGame, type Setup } from '../../../links/deal-link.js';
import {
  currentPosition,
  type History,
  movesPlayed,
  packHistory,
  unpackHistory,
} from '../../../play/history.js';
import {
  goesOnFrom,
  historyIn,
  linesPlayed,
  mergeGames,
  type SavedGame,
  type SavedLine,
  type Stand,
  standOf,
  unaidedIn,
  untouched,
} from '../../../saves/saved-game.js';
import type { Day } from '../../../util/days.js';
import { AddendError } from '../../../util/errors.js';
import { layOut, statusOf, type TableState } from '../../session/mode.js';
import { noteSpotting } from '../../shared/game-end/misses.js';
import type { Page } from '../../shared/page.js';
import { recordResult } from '../../storage/record-result.js';
import { loadGame } from '../../storage/saved-games.js';
import { isUnguided } from './unguided.js';

/** What an action adds to where the player stands, besides its history. */
type Action = Pick<Stand, 'gaveUp' | 'restartedFrom'> & { readonly undoesRestart?: boolean };

/** One deal's table and clock, kept in step with its saved game. Whatever is heard from storage is merged with them. */
export class SavedDeal {
  readonly link: string;
  readonly table: Signal<TableState>;
  readonly seconds = signal(0);
  private readonly record: Signal<SavedGame>;
  private readonly replayed = new Map<string, History | undefined>();

  constructor(
    private readonly page: Page,
    readonly setup: Setup,
    dealt?: Pick<SavedGame, 'kind' | 'daily'>,
  ) {
    this.link = formatLink(setup);
    this.table = signal(layOut(setup.entry, setup.deal, setup.moves));
    this.record = signal({ ...this.asItCame, kind: dealt?.kind, daily: dealt?.daily });
  }

  /** As it is saved, with what has not been written yet. Reading it follows it. */
  get saved(): SavedGame {
    return this.record.value;
  }

  get mayBeDaily(): boolean {
    return Boolean(this.record.peek().daily) || Number(this.setup.deal.name) > LAST_RANDOM_DEAL;
  }

  /** Every line that has been played, each to its end. */
  get tries(): History[] {
    return linesPlayed(this.saved).flatMap((line) => {
      if (!this.replayed.has(line.moves)) this.replayed.set(line.moves, this.replay(line));
      return this.replayed.get(line.moves) ?? [];
    });
  }

  /** The deal as its link gives it. */
  private get asItCame(): SavedGame {
    const { entry, deal, moves } = this.setup;
    const table = layOut(entry, deal, moves);
    return {
      ...untouched(this.link, rulesKey(entry.rules)),
      ...packHistory(table.history),
      status: statusOf(table),
    };
  }

  async load(): Promise<void> {
    await this.read();
    // The page may have closed between saving the last move and counting it.
    this.count();
  }

  /** Follows storage until `closed` is aborted. */
  follow(closed: AbortSignal): void {
    const { changes } = this.page.storage;
    const onSaved = (saved: SavedGame): void => {
      try {
        if (saved.link === this.link) this.merge(saved);
      } catch (error) {
        if (!(error instanceof AddendError)) throw error;
        // That sets the damaged record aside.
        this.read();
      }
    };
    changes.on('gameSaved', onSaved, closed);
    changes.on('stale', () => this.read(), closed);
    changes.on('reset', () => this.forget(), closed);
  }

  /** Something that the player did. Nothing else raises the revision. */
  act(history: History, { undoesRestart, ...action }: Action = {}): void {
    const before = this.record.peek();
    const table = { ...this.table.peek(), history, isGivenUp: action.gaveUp };
    const [packed, status] = [packHistory(history), statusOf(table)];
    // A restart is an undo only once the player has gone on from it.
    const isFree = undoesRestart || action.restartedFrom !== undefined;
    const isUndo = before.gaveUp || before.restartedFrom !== undefined || !goesOnFrom(packed, before);
    const stand = standOf({
      ...packed,
      ...action,
      status,
      revision: before.revision + 1,
      playedAt: Date.now(),
    });
    batch(() => {
      this.table.value = table;
      this.save({ ...stand, ...(isUndo && !isFree && { usedUndo: true, unaided: unaidedIn(before) }) });
    });
    this.count();
  }

  noteHelp(): void {
    const before = this.record.peek();
    if (!before.usedHints)
      this.save({ usedHints: true, unaided: unaidedIn(before), playedAt: before.playedAt || Date.now() });
  }

  /** Moves are saved as they are made, but the time since the last one is not. */
  saveClock(): void {
    if (this.seconds.peek() > this.record.peek().seconds) this.save({});
  }

  /** It goes into the next save. */
  nameDay(daily: Day): void {
    this.record.value = { ...this.record.peek(), daily, kind: 'daily' };
  }

  private read(): Promise<void> {
    const { game, link } = this.record.peek();
    return loadGame(this.page.storage, { game, deal: this.setup.deal.name, link }, (saved) =>
      this.merge(saved),
    );
  }

  private save(change: Partial<SavedGame>): void {
    // Earlier tries went out when they were played.
    const game = { ...this.record.peek(), ...change, seconds: this.seconds.peek(), tries: [] };
    this.take(mergeGames(this.record.peek(), game), 'revision' in change);
    this.page.storage.outbox.post({ game });
  }

  /** Throws an AddendError if its moves cannot be played. */
  private merge(saved: SavedGame): void {
    const before = this.record.peek();
    const merged = mergeGames(before, saved);
    const hasMoved = JSON.stringify(standOf(merged)) !== JSON.stringify(standOf(before));
    if (hasMoved && this.page.table.peek() === this.table.peek()) this.page.pause();
    this.take(merged, hasMoved);
  }

  private forget(): void {
    this.seconds.value = 0;
    this.take(this.asItCame, true);
  }

  /** Unless it `moves` the player, the table stays where it is, as a finished game does that was reopened at its start. */
  private take(saved: SavedGame, moves: boolean): void {
    const shown = this.table.peek();
    const [wanted, packed] = [historyIn(saved), packHistory(shown.history)];
    const isLonger = packed.at === wanted.at && wanted.moves.length > packed.moves.length;
    const differs =
      wanted.moves !== packed.moves || wanted.at !== packed.at || saved.gaveUp !== shown.isGivenUp;
    // The same moves keep the same table, and with it the selection and the last reply.
    const history =
      (moves ? differs : isLonger) && unpackHistory(shown.game, shown.history.positions[0], wanted);
    batch(() => {
      this.record.value = saved;
      this.seconds.value = Math.max(this.seconds.peek(), saved.seconds);
      if (history) this.table.value = { ...shown, history, isGivenUp: saved.gaveUp };
    });
  }

  /** Undefined if it is damaged. */
  private replay(line: SavedLine): History | undefined {
    const { game, history } = this.table.peek();
    try {
      return unpackHistory(game, history.positions[0], { ...line, at: line.moves.split(' ').length });
    } catch (error) {
      if (error instanceof AddendError) return undefined;
      throw error;
    }
  }

  private count(): void {
    const { game, link, seconds, usedUndo, usedHints, playedAt, kind, gaveUp, daily } = this.record.peek();
    const ended = this.table.peek();
    const outcome = statusOf(ended);
    if (outcome === 'playing' || !isWholeGame(this.setup)) return;
    const [deal, helped] = [this.setup.deal.name, usedUndo || usedHints];
    if (!helped && isUnguided(this.page, link)) noteSpotting(this.page, `${game} ${deal}`, ended);
    const score = ended.game.score(currentPosition(ended.history));
    // A game with hidden cards has no tight spots, and its lines are long.
    const unaided = ended.game.view(ended.history.positions[0]).faceDown
      ? undefined
      : this.record.peek().unaided;
    const result = { game, deal, link, outcome, score, seconds, helped, unaided, kind, gaveUp, daily };
    const moves = movesPlayed(ended.history).map(formatMove).join(' ');
    recordResult(
      this.page.storage,
      { ...result, finishedAt: playedAt, winnable: null, simpleWins: null },
      moves,
    );
  }
}
