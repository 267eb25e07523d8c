import { batch, type Signal, signal } from '@preact/signals';
import type { Status } from '../../../games/game.js';
import { carefulMoves } from '../../../games/judging.js';
import { isWholeGame, type Setup, setupTitle } from '../../../links/deal-link.js';
import { currentPosition, type History, historyOf, movesPlayed, stepsOf } from '../../../play/history.js';
import { sentences } from '../../../util/words.js';
import {
  type AutomaticStep,
  type Extra,
  type Message,
  type Mode,
  type Offer,
  statusOf,
  type TableState,
} from '../../session/mode.js';
import { KIND_LABELS, newGame } from '../../shared/controls/new-game.js';
import { PlayControls } from '../../shared/controls/play-controls.js';
import { promptAtChoice } from '../../shared/game-end/choices.js';
import { forfeitingMiss, punishesMisses, showMiss } from '../../shared/game-end/misses.js';
import { type Afterword, GameResult } from '../../shared/game-end/result.js';
import type { Page } from '../../shared/page.js';
import { boardFor } from '../../table/boards/boards.js';
import { isGuided, playMove } from '../../table/input/moves.js';
import { boardPrompt } from '../../table/narration/commentary.js';
import { dayName } from '../../ui/formats.js';
import { lookForSureWin } from './fewer-taps.js';
import type { SavedDeal } from './saved-deal.js';
import { isUnguided, setUnguided, watchForGuidance } from './unguided.js';

/** In moves of the chosen speed. */
const FINISHING_WAITS = { turn: 0.12, take: 0.6 };

/** The game that has been opened and not yet left, whether or not another mode lies over it. */
export const createGameInHand = (): { game?: Play } => ({});

/** The player's own game: one deal, saved after every move, and counted when it ends. */
export class Play implements Mode {
  readonly link: string;
  readonly setup: Setup;
  readonly table: Signal<TableState>;
  readonly allows: readonly Extra[] = ['hints', 'pace', 'outlook', 'offers'];
  readonly offers = signal<readonly Offer[]>([]);
  readonly Controls = PlayControls;
  readonly clock: NonNullable<Mode['clock']>;
  private readonly isFinishing = signal(false);
  /** The table from which every way of playing on wins, once that has been found. */
  private readonly sureWin = signal<TableState | undefined>(undefined);
  private readonly gameResult: GameResult;

  /** `goBack` returns to the game that New game left for this one. */
  constructor(
    private readonly page: Page,
    readonly deal: SavedDeal,
    private goBack?: () => unknown,
  ) {
    const { seconds } = deal;
    this.link = deal.link;
    this.setup = deal.setup;
    this.table = deal.table;
    this.clock = { seconds, tick: () => this.isUnfinished && seconds.value++, save: () => deal.saveClock() };
    this.gameResult = new GameResult(page, this.table, {
      playAnother: () => newGame(page),
      seconds: () => seconds.peek(),
      afterword: () => this.afterword(),
      isUnguided: () => isUnguided(page, this.link),
    });
  }

  get title(): string {
    const { daily, kind } = this.deal.saved;
    if (daily) return `${KIND_LABELS.daily} · ${dayName(daily)}`;
    return kind ? `${KIND_LABELS[kind]} · ${this.setup.deal.name}` : setupTitle(this.setup);
  }

  get history(): History {
    return this.table.peek().history;
  }

  get status(): Status {
    return statusOf(this.table.peek());
  }

  get isUnfinished(): boolean {
    return this.history.at > 0 && this.status === 'playing';
  }

  open(closed: AbortSignal): void {
    const { page } = this;
    const inHand = page.stateOf(createGameInHand);
    inHand.game = this;
    this.deal.follow(closed);
    this.gameResult.study(closed);
    const stops = [
      lookForSureWin(page, this.table, this.sureWin),
      watchForGuidance(page, this.link, this.table),
      page.storage.changes.on('reset', () => {
        this.goBack = undefined;
        this.offers.value = [];
      }),
    ];
    closed.addEventListener('abort', () => {
      for (const stop of stops) stop();
      if (inHand.game === this) inHand.game = undefined;
      this.deal.saveClock();
    });
  }

  setHistory(history: History): void {
    const { game } = this.table.peek();
    if (this.history.steps.length === 0 && game.takesFallDue)
      setUnguided(this.page, this.link, !isGuided(this.page, game));
    this.deal.act(history);
    this.keepMistake();
  }

  giveUp(): void {
    if (this.status !== 'playing') return;
    this.page.pause();
    this.deal.act(this.history, { gaveUp: true });
    this.keepMistake();
  }

  restart(): void {
    const { history, isGivenUp } = this.table.peek();
    if (isGivenUp || history.at > 0)
      this.deal.act({ ...history, at: 0 }, { restartedFrom: isGivenUp ? undefined : history.at });
  }

  /** A slip on Restart or New game is undone at no cost. Giving up is undone too, but it has been counted. */
  takeBack(): (() => unknown) | undefined {
    const { history, isGivenUp } = this.table.value;
    const { restartedFrom } = this.deal.saved;
    if (isGivenUp) return () => this.setHistory(history);
    if (restartedFrom === undefined) return history.steps.length === 0 ? this.goBack : undefined;
    return () =>
      this.deal.act(
        { ...history, at: Math.min(restartedFrom, history.steps.length) },
        { undoesRestart: true },
      );
  }

  /** What undoes leaving this game. One that was never begun is passed over, so a double tap on New game is one slip. */
  wayBack(): () => unknown {
    const reopen = (): unknown => this.page.routes.openMode('play', { link: this.link, asLeft: true });
    return (this.history.steps.length === 0 && this.goBack) || reopen;
  }

  tries(): readonly History[] {
    return this.deal.tries;
  }

  prompt(): Message | undefined {
    const { page } = this;
    const table = this.table.value;
    const stall = boardFor(table.game).stall?.(currentPosition(table.history), isGuided(page, table.game));
    if (stall) return { text: stall.prompt, actions: [{ label: stall.label, run: () => this.giveUp() }] };
    const miss = punishesMisses(table.game) && isGuided(page, table.game) && forfeitingMiss(table);
    if (miss) {
      return {
        text: `This game is lost, because a ${table.game.takeName} was missed earlier.`,
        actions: [{ label: 'Go back to the miss', tone: 'primary', run: () => showMiss(page, miss) }],
      };
    }
    if (this.sureWin.value !== table) return promptAtChoice(page, this);
    const { text, isStanding } = boardPrompt(page, table);
    return {
      text: sentences(isStanding ? '' : text, 'Every way from here wins.'),
      actions: [{ label: 'Finish', tone: 'primary', run: () => this.finish() }],
    };
  }

  automaticStep(): AutomaticStep | undefined {
    const { game, history } = this.table.value;
    const [move] = this.isFinishing.value ? carefulMoves(game, currentPosition(history)) : [];
    const wait = FINISHING_WAITS[typeof move === 'string' ? 'turn' : 'take'];
    return move && { wait, take: () => playMove(this.page, this, move, true) };
  }

  share(history: History): Setup {
    return { ...this.setup, moves: movesPlayed(history) };
  }

  result(): Message | undefined {
    return this.gameResult.message;
  }

  noteHelp(): void {
    this.deal.noteHelp();
  }

  /** Makes a finished game ready for another try. Nothing is saved until then, and the clock goes on from where it was. */
  rewind(): void {
    const history = this.setup.moves ? this.asItCame() : { ...this.history, at: 0 };
    this.table.value = { ...this.table.peek(), history, isGivenUp: undefined };
  }

  /** For a shared position that has been played on from. */
  offerAsItCame(): void {
    const action = { label: 'Show it as it came', run: (): void => this.setHistory(this.asItCame()) };
    const onAnswer = (): unknown => (this.offers.value = []);
    this.offers.value = [
      { id: 'as-it-came', text: 'You have played on from this shared position.', action, onAnswer },
    ];
  }

  private asItCame(): History {
    return historyOf(this.table.peek().game, this.history.positions[0], stepsOf(this.setup.moves ?? []));
  }

  private async afterword(): Promise<Afterword | undefined> {
    if (!isWholeGame(this.setup)) return undefined;
    return (await import('./praise.js')).afterwordOn(this.page, this.deal);
  }

  /** Without the coach, Practice finds it later. */
  private keepMistake(): void {
    if (this.status !== 'lost' || !isWholeGame(this.setup)) return;
    const [moves, lostAt] = [movesPlayed(this.history), Date.now()];
    import('../../shared/game-end/mistakes.js')
      .then(({ keepMistake }) => keepMistake(this.page, this.setup, moves, lostAt))
      .catch(() => undefined);
  }

  /** The first move is the player's own, so that one Undo takes the whole finish back. */
  private finish(): void {
    const { running } = this.page;
    batch(() => {
      playMove(this.page, this, carefulMoves(this.table.peek().game, currentPosition(this.history))[0]);
      this.isFinishing.value = running.value = true;
    });
    const stopListening = running.subscribe((isOn) => {
      if (isOn) return;
      this.isFinishing.value = false;
      stopListening();
    });
  }
}
