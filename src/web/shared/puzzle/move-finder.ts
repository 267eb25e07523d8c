import { batch, type Signal, signal } from '@preact/signals';
import type { Card } from '../../../cards/card.js';
import { choiceName } from '../../../coach/words.js';
import { formatMove, type Move } from '../../../games/move.js';
import type { History } from '../../../play/history.js';
import type { GameRecord } from '../../../play/record.js';
import type { TryOutcome } from '../../../progress/practice/puzzles.js';
import { capitalised, listed, sentences } from '../../../util/words.js';
import { type Message, type MessageAction, marked, recordOf, type TableState } from '../../session/mode.js';
import { goTo } from '../../table/input/undo.js';
import { COACH_FAILED } from '../../worker/client.js';
import { rememberReview } from '../advice/memory.js';
import { showMove, tryAlone } from '../advice/verdicts.js';
import type { Page } from '../page.js';

export type Ruling =
  | { readonly kind: 'safe' }
  | { readonly kind: 'fatal'; readonly reason: string; readonly blocking: readonly Card[] }
  /** It is no answer, but the player is not to blame, so it counts neither way. */
  | { readonly kind: 'void'; readonly reason: string };

/**
 *   find ── a move ──▶ wait ──▶ win
 *    ▲ │                 │
 *    │ └──▶ view ◀───── fail
 *    └───────────────────┘
 */
export type Stage = 'find' | 'wait' | 'fail' | 'win' | 'view';

export interface Challenge {
  /** The moves that lead to the position in question. */
  readonly at: number;
  /** What is shown on request. There may be other safe moves. */
  readonly answers: readonly Move[];
  /** `after` ends with the move. */
  rule(move: Move, after: GameRecord): Ruling | Promise<Ruling>;
  onOutcome?(outcome: TryOutcome): void;
}

interface Wording {
  readonly question: Message;
  /** In place of a bare naming of the answers. */
  readonly answer?: Message;
  /** Where to go once the answer is known. */
  readonly onward: readonly MessageAction[];
}

/** "Find the move that keeps the win", on a mode's table. The stage follows from the history, so Undo is Try again. */
export class MoveFinder {
  private readonly rulings = signal<ReadonlyMap<string, Ruling>>(new Map());
  private readonly shown = signal(false);
  private isSolved = false;

  constructor(
    private readonly page: Page,
    private readonly table: Signal<TableState>,
    private readonly challenge: Challenge,
  ) {}

  get stage(): Stage {
    if (!this.tried) return this.shown.value ? 'view' : 'find';
    if (!this.ruling) return 'wait';
    return this.ruling.kind === 'safe' ? 'win' : 'fail';
  }

  /** The answer was shown before it had been found. */
  get wasGivenAway(): boolean {
    return this.shown.value && !this.isSolved;
  }

  get tried(): Move | undefined {
    const { at, steps } = this.table.value.history;
    return at > this.challenge.at ? steps[this.challenge.at].move : undefined;
  }

  private get ruling(): Ruling | undefined {
    return this.tried && this.rulings.value.get(keyOf(this.tried));
  }

  /** Puts a history on the table, and rules on the move that it makes from the position in question. */
  follow(history: History): void {
    batch(() => {
      this.table.value = { ...this.table.peek(), history };
      const move = this.tried;
      if (!move || (this.ruling && this.ruling.kind !== 'void')) return;
      const after = recordOf({ ...this.table.peek(), history: { ...history, at: this.challenge.at + 1 } });
      const ruling = this.challenge.rule(move, after);
      if (ruling instanceof Promise) ruling.then((given) => this.accept(move, given));
      else this.accept(move, ruling);
    });
  }

  showAnswer(): void {
    batch(() => {
      goTo(this.page, this.challenge.at);
      this.shown.value = true;
    });
    if (!this.isSolved) this.challenge.onOutcome?.('shown');
  }

  objection(): string | undefined {
    if (this.stage === 'wait') return 'The coach is still looking at that move.';
    return this.stage === 'fail' ? 'Choose "Try again" to take that move back.' : undefined;
  }

  prompt({ question, answer, onward }: Wording): Message {
    const see = { label: 'See the answer', run: (): void => this.showAnswer() };
    const { stage, tried, ruling } = this;
    if (stage === 'view') return { ...(answer ?? this.answers()), actions: onward };
    if (!tried) return { ...question, actions: [see, ...(question.actions ?? [])] };
    if (!ruling) return { text: 'Thinking…' };
    const move = capitalised(choiceName(this.table.value.game, tried));
    if (ruling.kind === 'safe') {
      const title = this.wasGivenAway ? undefined : 'Well found!';
      return { title, text: `${move} keeps the win.`, tone: 'good', actions: onward };
    }
    const actions = [{ label: 'Try again', run: (): void => goTo(this.page, this.challenge.at) }, see];
    if (ruling.kind === 'void') return { text: ruling.reason, actions };
    const { reason, blocking } = ruling;
    const text = sentences(`${move} loses.`, reason);
    if (blocking.length === 0) return { text, actions };
    return {
      text,
      marks: marked(blocking, 'blocking'),
      actions: [...actions, tryAlone(this.page, blocking)],
    };
  }

  private answers(): Message {
    const { answers } = this.challenge;
    const named = capitalised(
      listed(
        answers.map((move) => choiceName(this.table.value.game, move)),
        'or',
      ),
    );
    // Several moves lit at once would not show which card goes with which.
    return { text: `${named} keeps the win.`, marks: showMove(answers[0]).marks };
  }

  private accept(move: Move, ruling: Ruling): void {
    const counts = ruling.kind !== 'void' && !this.isSolved && !this.shown.peek();
    if (counts) this.isSolved = ruling.kind === 'safe';
    this.rulings.value = new Map(this.rulings.peek()).set(keyOf(move), ruling);
    if (counts) this.challenge.onOutcome?.(this.isSolved ? 'solved' : 'failed');
  }
}

const keyOf = (move: Move): string =>
  formatMove(typeof move === 'string' ? move : move.toSorted((first, second) => first - second));

/** For a position whose moves have not been rated beforehand. It must have been winnable before the last move. */
export async function coachsRuling(page: Page, after: GameRecord): Promise<Ruling> {
  const { worker } = page;
  try {
    const review = await worker.run('review', after);
    rememberReview(page, after, review);
    if (review.outlook === 'winnable') return { kind: 'safe' };
    if (!review.turning) return { kind: 'void', reason: 'The coach could not work out whether that wins.' };
    const { blame } = review.turning;
    if (blame === 'luck' || blame === 'memory')
      return { kind: 'void', reason: 'That was a fair try, but as the face-down cards lie, it loses too.' };
    if (blame === 'miss') return { kind: 'fatal', reason: 'It passes over cards to take.', blocking: [] };
    const obstacle = await worker.run('obstacle', after);
    return { kind: 'fatal', reason: obstacle?.reason ?? '', blocking: obstacle?.cards ?? [] };
  } catch {
    return { kind: 'void', reason: COACH_FAILED };
  }
}
