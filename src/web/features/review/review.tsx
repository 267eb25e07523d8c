import { batch, type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Blame, Review, Turning } from '../../../coach/review.js';
import type { TightSpots } from '../../../coach/tight-spots.js';
import {
  answerInBrief,
  choiceLabel,
  methodInBrief,
  tightSpotsInWords,
  turningInWords,
} from '../../../coach/words.js';
import { hasUnseen } from '../../../games/filling.js';
import { cardsOf, type Move, moveLabel, sameMove } from '../../../games/move.js';
import { takesDue } from '../../../play/due-takes.js';
import { type History, historyOf, movesPlayed, stepsOf } from '../../../play/history.js';
import type { Result } from '../../../progress/result.js';
import { capitalised, counted, sentences } from '../../../util/words.js';
import {
  type AutomaticStep,
  type Extra,
  type Message,
  type MessageAction,
  type Mode,
  marked,
  recordOf,
  statusOf,
  type TableState,
} from '../../session/mode.js';
import { rememberOutlook, rememberReview } from '../../shared/advice/memory.js';
import { question } from '../../shared/advice/question.js';
import { isPass, outlookInWords, shortLabel, showMove, why } from '../../shared/advice/verdicts.js';
import { canFindTightSpots, findTightSpots } from '../../shared/game-end/tight-spots.js';
import type { Page } from '../../shared/page.js';
import { coachsRuling, MoveFinder } from '../../shared/puzzle/move-finder.js';
import { attempt } from '../../table/input/moves.js';
import { goTo } from '../../table/input/undo.js';
import { COACH_FAILED } from '../../worker/client.js';
import { type LineMark, playOnLabel, ReviewControls } from './controls.js';
import { missStops, type Stop, tightSpotStops } from './stops.js';
import { gameOnTable, pastGame, type Subject } from './subject.js';
import { TriesPanel } from './tries-panel.js';

export interface ReviewRequest {
  /** A finished game from the statistics. Without it, the review is of the game on the table. */
  readonly past?: Pick<Result, 'game' | 'deal' | 'link'>;
  /** The moves of an earlier try at the deal on the table. */
  readonly tried?: string;
  /** Where to stand. Without it, the review goes to the losing move. */
  readonly at?: number;
  readonly watchesTheWin?: boolean;
}

/** Nobody could find the better move where it took luck or a perfect memory, so that is simply shown. */
const CAN_BE_FOUND: readonly Blame[] = ['mistake', 'miss'];

/** The one better move that the review names, lights and plays. */
const answerTo = ({ method, line }: Turning): Move => method?.avoided?.move ?? line[0];

export async function reviewMode(page: Page, request: ReviewRequest): Promise<Mode> {
  return new ReviewMode(
    page,
    request.past ? await pastGame(page, request.past) : gameOnTable(page, request.tried),
    request,
  );
}

/** Steps through a game on a table of its own, so nothing that is done here is saved or counted. */
class ReviewMode implements Mode {
  readonly title: string;
  readonly table: Signal<TableState>;
  readonly allows: readonly Extra[] = [];
  readonly Controls = (): JSX.Element => (
    <ReviewControls
      marks={this.lineMarks}
      stops={this.stops.value}
      stopName={this.stopName}
      resumeAt={this.resumeAt}
      onStop={(at): void => this.showPlayed(at)}
      onTries={this.subject.otherTries?.length ? (): void => this.showTries() : undefined}
      onPlayOn={this.subject.resume && ((): Promise<void> => this.playOn())}
    />
  );

  private readonly played: History;
  private readonly verdict = signal<Review | 'thinking' | 'failed'>('thinking');
  private readonly isWatching = signal(false);
  private readonly stops: Signal<readonly Stop[]>;
  private readonly stopName?: string;
  private readonly tightSpots = signal<TightSpots | undefined>(undefined);
  /** It settles once the verdict is in. */
  private judging?: Promise<void>;
  /** It is set with the verdict, if the player is to look for a better move. */
  private finder?: MoveFinder;

  constructor(
    private readonly page: Page,
    private readonly subject: Subject,
    private readonly request: ReviewRequest,
  ) {
    const { history } = subject.table;
    const { past, at = past ? 0 : history.at } = request;
    this.title = subject.title;
    this.played = { ...history, steps: history.steps.slice(0, history.at) };
    this.stops = signal(missStops(page, subject.table));
    if (canFindTightSpots(subject.table)) this.stopName = 'spot';
    else if (this.stops.value.length > 0) this.stopName = 'miss';
    this.table = signal({
      ...subject.table,
      isGivenUp: false,
      history: { ...this.played, at: Math.min(at, history.at) },
    });
  }

  private get review(): Review | undefined {
    return typeof this.verdict.value === 'object' ? this.verdict.value : undefined;
  }

  /** Nobody knows what another move would have turned up, so the coach has nothing to say. */
  private get hasUnseenCards(): boolean {
    return hasUnseen(this.subject.table.game, this.played.positions[0]);
  }

  private get turningAt(): number | undefined {
    return this.review?.turning ? this.review.turning.losingMove - 1 : undefined;
  }

  /** Where the coach's win parts from the player's game. */
  private get fork(): number {
    return this.turningAt ?? this.played.at;
  }

  /** Only the player's own moves go back to their game, and none that is known to have lost it. */
  private get resumeAt(): number {
    return Math.min(this.table.value.history.at, this.fork);
  }

  /** They are of the player's own moves, so any others on the table have none. */
  private get lineMarks(): readonly LineMark[] {
    if (this.isWatching.value || this.asking?.tried) return [];
    const { turningAt: at, stops } = this;
    if (at === undefined) return stops.value;
    return [...stops.value.filter((stop) => stop.at !== at), { at, kind: 'losing' }];
  }

  private stopAt(at: number): Stop | undefined {
    return this.stops.value.find((stop) => stop.at === at);
  }

  /** The finder, while the table is at the losing move or at the player's try for a better one. */
  private get asking(): MoveFinder | undefined {
    const { history } = this.table.value;
    if (!this.review || this.isWatching.value) return undefined;
    return history.at === this.fork || this.isTry(history) ? this.finder : undefined;
  }

  private isTry({ at, steps }: History): boolean {
    const lost = this.played.steps.at(this.fork);
    return at > this.fork && lost !== undefined && !sameMove(steps[this.fork].move, lost.move);
  }

  /** The moves can be stepped through meanwhile, and even if the coach cannot be reached. */
  async open(closed: AbortSignal): Promise<void> {
    if (this.hasUnseenCards) return;
    const { table } = this.subject;
    this.judging = this.judge(closed);
    const found = await findTightSpots(this.page, table, closed);
    batch(() => {
      this.tightSpots.value = found;
      if (found) this.stops.value = tightSpotStops(table, found.spots);
    });
  }

  private async judge(closed: AbortSignal): Promise<void> {
    const opened = this.table.value;
    const asking = this.page.worker.runUntil(closed, 'review', recordOf(this.subject.table));
    const review = await asking.catch(() => undefined);
    // A player who came to be shown a miss is not asked to find it.
    const isToShow = review?.turning?.blame === 'miss' && this.request.at !== undefined;
    if (review?.turning && CAN_BE_FOUND.includes(review.turning.blame) && !isToShow) {
      this.finder = new MoveFinder(this.page, this.table, {
        at: review.turning.losingMove - 1,
        answers: [answerTo(review.turning)],
        rule: (_, after) => coachsRuling(this.page, after),
        onOutcome: (outcome) => outcome === 'shown' && this.rememberBetterMove(),
      });
    }
    this.verdict.value = review ?? 'failed';
    if (review) rememberReview(this.page, recordOf(this.subject.table), review);
    if (!this.finder && (this.request.at ?? this.fork) === this.fork) this.rememberBetterMove();
    if (this.table.value !== opened || this.request.at !== undefined) return;
    if (this.turningAt !== undefined) this.showPlayed(this.turningAt);
    if (this.request.watchesTheWin) await this.watchTheWin();
  }

  /** Once it has been named, no fair hint may advise against it. */
  private rememberBetterMove(): void {
    const turning = this.review?.turning;
    if (!turning) return;
    const moves = [...movesPlayed({ ...this.played, at: this.fork }), answerTo(turning)];
    rememberOutlook(this.page, { ...recordOf(this.subject.table), moves }, { kind: 'winnable' });
  }

  setHistory(history: History): void {
    if (this.isWatching.peek()) this.table.value = { ...this.table.peek(), history };
    else if (this.finder && this.isTry(history)) this.finder.follow(history);
    else this.table.value = { ...this.table.peek(), history: { ...this.played, at: history.at } };
  }

  share(history: History): ReturnType<Mode['share']> {
    return this.subject.share(history);
  }

  objection(tried: Move): string | undefined {
    const { asking } = this;
    if (asking && asking.stage !== 'win') {
      const isRepeat = !asking.tried && sameMove(tried, this.played.steps[this.fork].move);
      return isRepeat ? 'That is the move that lost. Look for another.' : asking.objection();
    }
    return this.subject.resume
      ? `This is a review. Choose "${playOnLabel(this.table.value.history.at, this.resumeAt)}" to move.`
      : 'This is a past game. Choose "End review" to go back to yours.';
  }

  automaticStep(): AutomaticStep | undefined {
    const { history } = this.table.value;
    const next = history.steps.at(history.at);
    const take = (): void => this.setHistory({ ...history, at: history.at + 1 });
    return next && { wait: next.move === 'deal' ? 0.6 : 2.5, take };
  }

  prompt(): Message {
    const { history } = this.table.value;
    if (this.isWatching.value)
      return {
        ...nextMove(this.table.value),
        actions: [{ label: 'Back to my game', run: () => this.showPlayed(this.fork) }],
      };
    const stop = this.stopAt(history.at);
    const isUnjudged = history.at < (this.tightSpots.value?.unjudged ?? 0);
    const aside = isUnjudged ? 'The coach could not tell whether this is a tight spot.' : undefined;
    const next: Message = stop ?? { ...nextMove(this.table.value), aside };
    if (this.hasUnseenCards) {
      if (stop || history.at < history.steps.length) return next;
      return statusOf(this.table.value) === 'won'
        ? { text: `You won, in ${counted(history.at, 'move')}.` }
        : { text: 'Some cards were never seen, so the coach cannot say where this game turned.' };
    }
    if (!this.review)
      return {
        ...next,
        text: `${next.text} ${this.verdict.value === 'failed' ? COACH_FAILED : 'Thinking…'}`,
      };
    const { turning, outlook, status } = this.review;
    const watch = { label: 'Watch the win', run: (): Promise<void> => this.watchTheWin() };
    if (turning && (history.at === this.fork || this.asking)) return this.atTurning(turning, watch);
    if (turning) {
      const isLost = history.at >= turning.losingMove;
      const jump = { label: `See move ${turning.losingMove}`, run: (): void => goTo(this.page, this.fork) };
      if (!stop)
        return {
          ...next,
          text: `${isLost ? 'Already lost.' : 'Still winnable.'} ${next.text}`,
          actions: [jump],
        };
      if (!isLost) return stop;
      const text = `${stop.text} Move ${turning.losingMove} had already lost the game.`;
      return { ...stop, text, actions: [jump, ...(stop.actions ?? [])] };
    }
    const isAtEnd = history.at === history.steps.length;
    if (stop)
      return outlook === 'never'
        ? { ...stop, text: `${stop.text} ${outlookInWords(this.subject.table, outlook)}` }
        : stop;
    if (outlook === 'never') {
      const text = `${outlookInWords(this.subject.table, outlook)} ${isAtEnd ? 'No move of yours lost it.' : next.text}`;
      return { ...next, text, actions: this.whyAt(0) };
    }
    if (!isAtEnd) return next;
    const ending =
      status === 'won'
        ? `You won, in ${counted(history.at, 'move')}.`
        : outlookInWords(this.subject.table, outlook);
    return {
      text: sentences(ending, this.tightSpots.value ? tightSpotsInWords(this.tightSpots.value) : ''),
      actions: outlook === 'winnable' && status !== 'won' ? [watch] : [],
    };
  }

  private atTurning(turning: Turning, watch: MessageAction): Message {
    const { game } = this.subject.table;
    const { losingMove, blame, method } = turning;
    const { move } = this.played.steps[this.fork];
    const { marks } = showMove(move, 'wrong');
    const reasons = this.whyAt(losingMove);
    const title = this.stopAt(this.fork)?.title;
    const lost = `Move ${losingMove}, ${choiceLabel(game, move)}, lost the game.`;
    const better = answerTo(turning);
    const answer = {
      // After the question, a phone needs the title's room for the answer.
      title: this.finder ? undefined : title,
      text: method ? sentences(lost, answerInBrief(method, better)) : turningInWords(game, turning, move),
      marks: new Map([...marks, ...showMove(better).marks]),
      actions: [watch, ...reasons],
    };
    const task =
      blame === 'miss' ? `Can you find the ${game.takeName} that it missed?` : 'Can you find a better move?';
    const text = sentences(lost, method ? methodInBrief(method) : '', task);
    // A review has no buttons for the stock, and turning it may be the better move.
    const turns = game
      .moves(this.played.positions[this.fork])
      .filter((each) => typeof each === 'string' && each !== move)
      .map((turn) => ({
        label: isPass(this.page, turn) ? 'Pass it over' : capitalised(shortLabel(this.page, turn)),
        run: (): void => attempt(this.page, turn),
      }));
    const onward = this.asking?.stage === 'win' ? [watch] : answer.actions;
    return (
      this.asking?.prompt({
        question: { title, text, marks, actions: [...turns, ...reasons] },
        answer,
        onward,
      }) ?? answer
    );
  }

  private whyAt(at: number): MessageAction[] {
    return why(this.page, this.subject.table, async () => {
      this.showPlayed(at);
      return true;
    });
  }

  private showTries(): void {
    this.page.pause();
    this.page.routes.showPanel(<TriesPanel tries={this.subject.otherTries ?? []} reviewed={this.played} />);
  }

  private showPlayed(at: number): void {
    batch(() => {
      this.page.pause();
      this.isWatching.value = false;
      this.setHistory({ ...this.played, at });
    });
  }

  private async watchTheWin(): Promise<void> {
    const { game } = this.subject.table;
    const line = await this.winningLine();
    if (!line?.length) return;
    const steps = [...this.played.steps.slice(0, this.fork), ...stepsOf(line)];
    batch(() => {
      this.isWatching.value = true;
      this.setHistory(historyOf(game, this.played.positions[0], steps, this.fork));
      this.page.running.value = true;
    });
  }

  /** From the fork, by way of the player's own better move if they have found one, or else the one that was named. */
  private async winningLine(): Promise<readonly Move[] | undefined> {
    const turning = this.review?.turning;
    const better = this.betterMove ?? (turning && answerTo(turning));
    const opening = better ? [better] : [];
    const moves = [...movesPlayed({ ...this.played, at: this.fork }), ...opening];
    const rest = await question(this.page, 'win', { ...recordOf(this.subject.table), moves });
    return rest && [...opening, ...rest.moves];
  }

  private get betterMove(): Move | undefined {
    return this.asking?.stage === 'win' ? this.asking.tried : undefined;
  }

  private async playOn(): Promise<void> {
    // A player who was sent to a reason or a miss may stand after the losing move, which only the verdict tells.
    if (this.request.at !== undefined && this.verdict.value === 'thinking') await this.judging;
    if (this.page.mode.value !== this) return;
    const { resumeAt, asking, betterMove } = this;
    const isPast = !asking && this.table.value.history.at > resumeAt;
    const text = this.isWatching.value
      ? `Those were the coach's moves. You are back at move ${resumeAt + 1}, to play them yourself.`
      : `You are back at move ${resumeAt + 1}, just before the game was lost.`;
    this.page.routes.leaveMode();
    this.subject.resume?.(resumeAt);
    if (betterMove) attempt(this.page, betterMove);
    if (isPast) this.page.messages.say({ text });
  }
}

function nextMove({ game, history: { at, steps, positions } }: TableState): Message {
  if (at === steps.length) return { text: 'That was the last move.' };
  const { move } = steps[at];
  const passed = move === 'deal' && game.passingIsPlay ? takesDue(game, positions[at]) : [];
  if (passed.length > 0)
    return { text: `Move ${at + 1}: Pass, and deal.`, marks: marked(passed.flat(), 'look') };
  return { text: `Move ${at + 1}: ${capitalised(moveLabel(move))}.`, marks: marked(cardsOf(move), 'look') };
}
