import { type Signal, signal } from '@preact/signals';
import type { Card } from '../../../cards/card.js';
import type { TypedCard } from '../../../cards/typed-cards.js';
import { isUnseen, placeOfUnseen } from '../../../cards/unseen.js';
import { cardsTold } from '../../../cards/written-position.js';
import type { Game } from '../../../games/game.js';
import { createGame } from '../../../games/mechanics.js';
import { startOf } from '../../../games/told-start.js';
import type { Setup } from '../../../links/deal-link.js';
import { packByPlace, typedCardsOf, unpackByPlace } from '../../../play/along.js';
import { currentPosition, type History, withStep } from '../../../play/history.js';
import { type AlongState, alongResult, alongState, begunAlong } from '../../../saves/along-game.js';
import { goesOnFrom, linesPlayed, mergeGames, type SavedGame, unaidedIn } from '../../../saves/saved-game.js';
import type { TableState } from '../../session/mode.js';
import type { Page } from '../../shared/page.js';
import { recordResult } from '../../storage/record-result.js';
import { loadGame } from '../../storage/saved-games.js';

export type AlongTable = TableState & AlongState;

/** Cards by their places in the start. */
export type CardsByPlace = ReadonlyMap<number, TypedCard>;

/** The saved game of one game with real cards. Its table follows from that, and whatever is heard from storage is merged. */
export class AlongGame {
  readonly link: string;
  readonly table: Signal<AlongTable>;
  private readonly game: Game;
  private readonly begun: SavedGame;
  private saved: SavedGame;

  constructor(
    private readonly page: Page,
    private readonly setup: Setup,
    id?: string,
  ) {
    this.game = createGame(setup.entry.rules);
    this.saved = this.begun = begunAlong(this.game, setup, id);
    this.link = this.begun.link;
    this.table = signal(this.tableOf(this.begun));
  }

  /** The card at each place of the start, or null where it is unseen. */
  get cards(): (TypedCard | null)[] {
    const { told, hasSuits } = this.table.value;
    return typedCardsOf(told, hasSuits);
  }

  /** Every line that has been played, as far as the cards allow. */
  get tries(): History[] {
    const { told } = this.table.value;
    return linesPlayed(this.saved).map((line) => unpackByPlace(this.game, told, { ...line, at: Infinity }));
  }

  /** Where a card, seen or not, lay in the start. */
  placeOf(card: Card): number {
    return isUnseen(card) ? placeOfUnseen(card) : cardsTold(this.table.value.told).indexOf(card);
  }

  /** It was told after the game began. */
  wasTurned(card: Card): boolean {
    return this.saved.told?.some(({ place }) => place === this.placeOf(card)) ?? false;
  }

  /** A game that is not yet saved is saved at once, since its start took many taps. */
  async load(): Promise<void> {
    await this.read();
    if (this.saved.revision === 0) this.act({});
    // The page may have closed between saving the last move and counting it.
    else this.count();
  }

  /** Follows storage until `closed` is aborted. */
  follow(closed: AbortSignal): void {
    const { changes } = this.page.storage;
    changes.on('gameSaved', (saved) => saved.link === this.link && this.merge(saved), closed);
    changes.on('stale', () => this.read(), closed);
    changes.on('reset', () => this.show(this.begun), closed);
  }

  /** A move, an undo or a jump, with any cards that it has turned up. */
  play(history: History, cards: CardsByPlace = new Map()): void {
    const shown = this.table.peek();
    const [packed, before] = [history, shown.history].map((each) => packByPlace(shown.told, each));
    const undo = !goesOnFrom(packed, before) && { usedUndo: true, unaided: unaidedIn(this.saved) };
    this.act({ ...packed, ...undo }, cards);
  }

  /** Deals the card at a place, and says what it is. */
  deal(place: number, card: TypedCard): void {
    const dealt = withStep(this.game, this.table.peek().history, { move: 'deal', automatic: false });
    this.play(dealt, new Map([[place, card]]));
  }

  /** Names unseen cards, or corrects others. The moves are left alone. */
  tell(cards: CardsByPlace): void {
    this.act({}, cards);
  }

  noteHelp(): void {
    if (!this.saved.usedHints) this.save({ ...this.saved, usedHints: true, unaided: unaidedIn(this.saved) });
  }

  private act(change: Partial<SavedGame>, cards: CardsByPlace = new Map()): void {
    const playedAt = Date.now();
    // The time outranks whatever a tab that is behind has told before now.
    const revision = Math.max(playedAt, ...(this.saved.told ?? []).map((card) => card.revision + 1));
    const told = [...cards].map(([place, { rank, suit }]) => ({ place, rank, suit, revision }));
    const next = mergeGames(this.saved, {
      ...this.saved,
      ...change,
      told,
      playedAt,
      revision: this.saved.revision + 1,
    });
    const status = this.game.status(currentPosition(alongState(this.game, this.setup.deal, next).history));
    this.save({ ...next, status });
    this.count();
  }

  private save(game: SavedGame): void {
    this.show(game);
    this.page.storage.outbox.post({ game });
  }

  private read(): Promise<void> {
    const { game, link } = this.begun;
    return loadGame(this.page.storage, { game, link, deal: this.setup.deal.name }, (saved) =>
      this.merge(saved),
    );
  }

  private merge(heard: SavedGame): void {
    this.show(mergeGames(this.saved, heard));
  }

  /** The same cards and moves keep the same table, and with it the selection and the last reply. */
  private show(saved: SavedGame): void {
    this.saved = saved;
    const next = this.tableOf(saved);
    const inShort = ({ told, history }: AlongTable): string =>
      JSON.stringify([told, history.at, history.steps]);
    if (inShort(next) !== inShort(this.table.peek())) this.table.value = next;
  }

  private tableOf(saved: SavedGame): AlongTable {
    const { game } = this;
    const state = alongState(game, this.setup.deal, saved);
    return {
      ...state,
      entry: this.setup.entry,
      game,
      start: startOf(game, state.told),
      hasMadeUpSuits: !state.hasSuits,
    };
  }

  private count(): void {
    const past = this.saved.status !== 'playing' && alongResult(this.game, this.setup, this.saved);
    if (past) recordResult(this.page.storage, past, past.moves);
  }
}
