import { batch, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { LAST_RANDOM_DEAL } from '../../../cards/deals.js';
import { rulesKey } from '../../../games/catalogue.js';
import type { Status } from '../../../games/game.js';
import { carefulMoves } from '../../../games/judging.js';
import { formatMove } from '../../../games/move.js';
import { formatLink, isWholeGame, type Setup, setupTitle } from '../../../links/deal-link.js';
import {
  currentPosition,
  type History,
  historyOf,
  movesPlayed,
  packHistory,
  stepsOf,
  unpackHistory,
} from '../../../play/history.js';
import type { DealKind } from '../../../progress/result.js';
import type { SavedGame } from '../../../saves/format.js';
import type { Day } from '../../../util/days.js';
import { sentences } from '../../../util/words.js';
import {
  type AutomaticStep,
  type Extra,
  layOut,
  type Message,
  type Mode,
  type Offer,
  statusOf,
  type TableState,
} from '../../session/mode.js';
import { KIND_LABELS, newGame } from '../../shared/controls/new-game.js';
import { PlayControls } from '../../shared/controls/play-controls.js';
import { noteTry, promptAtChoice } from '../../shared/game-end/choices.js';
import { noteSpotting } from '../../shared/game-end/misses.js';
import { keepMistake } from '../../shared/game-end/mistakes.js';
import { GameResult } from '../../shared/game-end/result.js';
import type { Page } from '../../shared/page.js';
import { localDay } from '../../storage/local-day.js';
import { loadGame, recordResult, saveGame } from '../../storage/saved-games.js';
import { boardFor } from '../../table/boards/boards.js';
import { isGuided, playMove } from '../../table/input/moves.js';
import { boardPrompt } from '../../table/narration/commentary.js';
import { dayName } from '../../ui/formats.js';
import { lookForSureWin } from './fewer-taps.js';
import { isUnguided, setUnguided, watchForGuidance } from './unguided.js';

type Progress = Pick<SavedGame, 'seconds' | 'usedUndo' | 'usedHints' | 'beforeRestart' | 'begunOn'>;

const NO_PROGRESS: Progress = { seconds: 0, usedUndo: false, usedHints: false };
/** In moves of the chosen speed. */
const FINISHING_WAITS = { turn: 0.12, take: 0.6 };

/** The day on which a game was begun, held between yesterday and today. */
const creditedDay = (begunOn: Day): Day => [localDay(Date.now(), -1), begunOn, localDay()].sort()[1];

/** The game that has been opened and not yet left, whether or not another mode lies over it. */
export const createGameInHand = (): { game?: Play } => ({});

/** The player's own game: one deal, saved after every move, and counted when it ends. */
export class Play implements Mode {
  readonly link: string;
  readonly gameLink: string;
  /** Without the moves of a shared position. */
  private readonly dealLink: string;
  readonly table: Signal<TableState>;
  readonly allows: readonly Extra[] = ['hints', 'pace', 'outlook', 'offers'];
  readonly Controls = PlayControls;
  readonly clock = { seconds: signal(0), tick: (): void => this.tick(), save: (): void => this.saveClock() };
  /** The day whose daily deal this is, once that is known. */
  readonly daily = signal<Day | undefined>(undefined);
  private kind?: DealKind;
  private begunOn?: Day;
  private help: Omit<Progress, 'seconds' | 'begunOn'> = NO_PROGRESS;
  private savedSeconds = 0;
  /** Until it has, what is stored of this deal may be a game that is further on. */
  private hasReadStorage = false;
  private readonly isFinishing = signal(false);
  /** The table from which every way of playing on wins, once that has been found. */
  private readonly sureWin = signal<TableState | undefined>(undefined);
  private readonly gameResult: GameResult;
  private readonly ownOffers = signal<readonly Offer[]>([]);
  readonly offers: ReadonlySignal<readonly Offer[]> = this.ownOffers;

  /** `goBack` returns to the game that New game left for this one. */
  constructor(
    private readonly page: Page,
    readonly setup: Setup,
    dealt?: Pick<SavedGame, 'kind' | 'daily'>,
    private readonly goBack?: () => unknown,
  ) {
    this.kind = dealt?.kind;
    this.daily.value = dealt?.daily;
    this.link = this.gameLink = formatLink(setup);
    this.dealLink = formatLink({ ...setup, moves: [] });
    this.table = signal(layOut(setup.entry, setup.deal, setup.moves));
    this.gameResult = new GameResult(page, this.table, {
      playAnother: () => newGame(this.page),
      praise: () => this.praise(),
      saved: { link: this.dealLink, isUnguided: () => isUnguided(this.page, this.link) },
    });
  }

  get mayBeDaily(): boolean {
    return Boolean(this.daily.peek()) || Number(this.setup.deal.name) > LAST_RANDOM_DEAL;
  }

  get title(): string {
    if (this.daily.value) return `${KIND_LABELS.daily} · ${dayName(this.daily.value)}`;
    return this.kind ? `${KIND_LABELS[this.kind]} · ${this.setup.deal.name}` : setupTitle(this.setup);
  }

  get history(): History {
    return this.table.peek().history;
  }

  get status(): Status {
    return statusOf(this.table.peek());
  }

  get isShown(): boolean {
    return this.page.table.peek() === this.table.peek();
  }

  get isUnfinished(): boolean {
    return this.history.at > 0 && this.status === 'playing';
  }

  open(closed: AbortSignal): void {
    const inHand = this.page.stateOf(createGameInHand);
    inHand.game = this;
    this.gameResult.study(closed);
    // It must keep in step with storage, or its next move would write an old game back.
    this.page.storage.changes.on(
      'savedElsewhere',
      (saved) => saved.link === this.link && this.followOtherTab(saved),
      closed,
    );
    this.page.storage.changes.on(
      'records',
      (change) => (change === 'reset' ? this.forget() : change === 'imported' && this.load()),
      closed,
    );
    const stops = [
      this.page.storage.outbox.failure.subscribe(() => this.recover()),
      lookForSureWin(this.page, this.table, this.sureWin),
      watchForGuidance(this.page, this.link, this.table),
    ];
    closed.addEventListener('abort', () => {
      for (const stop of stops) stop();
      if (inHand.game === this) inHand.game = undefined;
      this.saveClock();
    });
  }

  setHistory(history: History): void {
    const isUndo = history.at < this.history.at || this.table.peek().isGivenUp === true;
    this.change(history, { usedUndo: this.help.usedUndo || isUndo });
  }

  giveUp(): void {
    if (this.status !== 'playing') return;
    this.page.pause();
    this.change(this.history, {}, true);
  }

  restart(): void {
    const { at } = this.history;
    const { usedUndo } = this.help;
    if (this.table.peek().isGivenUp) this.setHistory({ ...this.history, at: 0 });
    else if (at > 0)
      this.change({ ...this.history, at: 0 }, { usedUndo: true, beforeRestart: { at, usedUndo } });
  }

  /** A slip on Restart or New game is undone at no cost. Giving up is undone too, but it has been counted. */
  takeBack(): (() => unknown) | undefined {
    const { history, isGivenUp } = this.table.value;
    const { beforeRestart } = this.help;
    if (isGivenUp) return () => this.setHistory(history);
    if (!beforeRestart) return history.steps.length === 0 ? this.goBack : undefined;
    const at = Math.min(beforeRestart.at, history.steps.length);
    return () => this.change({ ...history, at }, { usedUndo: beforeRestart.usedUndo });
  }

  /** What undoes leaving this game. One that was never begun is passed over, so a double tap on New game is one slip. */
  wayBack(): () => unknown {
    const { link } = this;
    return (
      (this.history.steps.length === 0 && this.goBack) ||
      ((): unknown => this.page.routes.openMode('play', { link, asLeft: true }))
    );
  }

  prompt(): Message | undefined {
    const table = this.table.value;
    const stall = boardFor(table.game).stall?.(
      currentPosition(table.history),
      isGuided(this.page, table.game),
    );
    if (stall) return { text: stall.prompt, actions: [{ label: stall.label, run: () => this.giveUp() }] };
    if (this.sureWin.value !== table) return promptAtChoice(this.page, table, this.dealLink);
    const { text, isStanding } = boardPrompt(this.page, table);
    return {
      text: sentences(isStanding ? '' : text, 'Every way from here wins.'),
      actions: [{ label: 'Finish', run: () => this.finish() }],
    };
  }

  automaticStep(): AutomaticStep | undefined {
    const { game, history } = this.table.value;
    const [move] = this.isFinishing.value ? carefulMoves(game, currentPosition(history)) : [];
    return (
      move && {
        wait: FINISHING_WAITS[typeof move === 'string' ? 'turn' : 'take'],
        take: () => playMove(this.page, this, move, true),
      }
    );
  }

  private async praise(): Promise<Message | undefined> {
    if (!isWholeGame(this.setup)) return undefined;
    return (await import('./praise.js')).praiseFor(
      this.page,
      this.setup,
      this.kind,
      this.clock.seconds.peek(),
    );
  }

  share(history: History): Setup {
    return { ...this.setup, moves: movesPlayed(history) };
  }

  result(): Message | undefined {
    return this.gameResult.message;
  }

  noteHelp(): void {
    if (this.help.usedHints) return;
    this.help = { ...this.help, usedHints: true };
    this.save();
  }

  /** Moves are saved as they are made, but the time since the last one is not. */
  saveClock(): void {
    if (this.clock.seconds.peek() !== this.savedSeconds) this.save();
  }

  /** The deal as the player left it, if they have begun it. */
  async load(): Promise<void> {
    const { entry, deal } = this.setup;
    const isRead = await loadGame(
      this.page.storage,
      { game: rulesKey(entry.rules), deal: deal.name, link: this.link },
      (saved) => {
        this.adopt(saved);
        // The page may have closed between saving the last move and counting it.
        this.count(saved);
      },
    );
    this.hasReadStorage = isRead;
  }

  /** Reads what it could not read before, if storage has come back. */
  async recover(): Promise<void> {
    if (this.hasReadStorage || this.page.storage.outbox.failure.peek()) return;
    const { history } = this;
    await this.load();
    const text = 'Storage has answered. Here is your saved game of this deal.';
    if (this.history !== history && this.isShown) this.page.messages.say({ text });
  }

  /** For a shared position that has been played on from. */
  offerAsItCame(): void {
    const action = { label: 'Show it as it came', run: (): void => this.setHistory(this.asItCame()) };
    const onAnswer = (): unknown => (this.ownOffers.value = []);
    this.ownOffers.value = [
      { id: 'as-it-came', text: 'You have played on from this shared position.', action, onAnswer },
    ];
  }

  private followOtherTab(saved: SavedGame): void {
    if (this.isShown) this.page.pause();
    this.adopt(saved);
  }

  /** Takes up what storage or another tab has. Throws an AddendError if its moves cannot be played. */
  private adopt(saved: SavedGame): void {
    const { moves, at } = packHistory(this.history);
    this.kind = saved.kind ?? this.kind;
    this.daily.value = this.daily.peek() ?? saved.daily;
    // Undo is offered by what is in `help`, so that comes before the table that it is drawn with.
    this.setProgress(saved);
    // The same moves keep the same table, and with it the selection and the last reply.
    if (saved.moves !== moves || saved.at !== at || saved.gaveUp !== this.table.peek().isGivenUp)
      this.show(unpackHistory(this.table.peek().game, this.history.positions[0], saved), saved.gaveUp);
  }

  /** The deal as its link gives it, as if it had never been played. */
  forget(): void {
    this.show(this.asItCame());
    this.setProgress(NO_PROGRESS);
  }

  /** Makes a finished game ready for another try. Nothing is saved until then. */
  rewind(): void {
    this.show(this.setup.moves ? this.asItCame() : { ...this.history, at: 0 });
    this.setProgress({ usedHints: this.help.usedHints, seconds: 0, usedUndo: true });
  }

  asItCame(): History {
    return historyOf(this.table.peek().game, this.history.positions[0], stepsOf(this.setup.moves ?? []));
  }

  /** The first move is the player's own, so that one Undo takes the whole finish back. */
  private finish(): void {
    batch(() => {
      playMove(this.page, this, carefulMoves(this.table.peek().game, currentPosition(this.history))[0]);
      this.isFinishing.value = this.page.running.value = true;
    });
    const stopListening = this.page.running.subscribe((isOn) => {
      if (isOn) return;
      this.isFinishing.value = false;
      stopListening();
    });
  }

  private change(history: History, help: Partial<Progress>, isGivenUp?: true): void {
    const before = this.table.peek();
    const { steps, positions } = before.history;
    if (steps.length === 0 && before.game.takesFallDue)
      setUnguided(this.page, this.link, !isGuided(this.page, before.game));
    const isReplaced = history.positions[steps.length] !== positions[steps.length];
    if (before.isGivenUp || (isReplaced && before.game.status(positions[steps.length]) !== 'playing'))
      noteTry(this.page, this.dealLink, before);
    // Starting a finished game over is another try, which belongs to the day on which it is made.
    if (history.at === 0 && statusOf(before) !== 'playing') this.begunOn = undefined;
    this.help = { ...this.help, beforeRestart: undefined, ...help };
    batch(() => {
      this.show(history, isGivenUp);
      this.save();
    });
    // Trying again would take the losing move out of the saved game. Without the coach, Practice finds it later.
    if (this.status === 'lost' && isWholeGame(this.setup))
      keepMistake(this.page, this.setup, movesPlayed(history), Date.now()).catch(() => undefined);
  }

  private show(history: History, isGivenUp?: true): void {
    this.table.value = { ...this.table.peek(), history, isGivenUp };
  }

  private setProgress({ seconds, usedUndo, usedHints, beforeRestart, begunOn }: Progress): void {
    this.begunOn = begunOn;
    this.help = { usedUndo, usedHints, beforeRestart };
    this.clock.seconds.value = this.savedSeconds = seconds;
  }

  private tick(): void {
    if (this.isUnfinished) this.clock.seconds.value++;
  }

  private save(): void {
    this.savedSeconds = this.clock.seconds.peek();
    if (this.mayBeDaily && this.history.at > 0) this.begunOn ??= localDay();
    const { begunOn } = this;
    const daily = this.daily.peek();
    const saved: SavedGame = {
      link: this.link,
      game: rulesKey(this.setup.entry.rules),
      ...packHistory(this.history),
      status: this.status,
      ...this.help,
      seconds: this.savedSeconds,
      playedAt: Date.now(),
      kind: daily ? 'daily' : this.kind,
      daily,
      begunOn,
      wonFor: begunOn && this.status === 'won' ? creditedDay(begunOn) : undefined,
      gaveUp: this.table.peek().isGivenUp || undefined,
    };
    saveGame(this.page.storage, saved, !this.hasReadStorage).then(() => this.recover());
    this.count(saved);
  }

  private count(saved: SavedGame): void {
    const { game, link, seconds, usedUndo, usedHints, playedAt, kind, gaveUp, daily, wonFor } = saved;
    const outcome = this.status;
    if (outcome === 'playing' || !isWholeGame(this.setup)) return;
    const score = this.table.peek().game.score(currentPosition(this.history));
    const helped = usedUndo || usedHints;
    const deal = this.setup.deal.name;
    if (!helped && isUnguided(this.page, link)) noteSpotting(this.page, `${game} ${deal}`, this.table.peek());
    recordResult(
      this.page.storage,
      {
        game,
        deal,
        link,
        outcome,
        score,
        seconds,
        helped,
        finishedAt: playedAt,
        winnable: null,
        simpleWins: null,
        kind,
        gaveUp,
        daily,
        wonFor,
      },
      movesPlayed(this.history).map(formatMove).join(' '),
    );
  }
}
