import { effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Outlook } from '../../../coach/outlook.js';
import { currentPosition } from '../../../play/history.js';
import type { ChoiceMade } from '../../../play/tried-choices.js';
import { counted, sentences } from '../../../util/words.js';
import {
  type Message,
  type MessageAction,
  marked,
  recordOf,
  statusOf,
  type TableState,
} from '../../session/mode.js';
import { boardFor, progressAt } from '../../table/boards/boards.js';
import { jumpTo } from '../../table/input/undo.js';
import { takeBackTo } from '../advice/told-losses.js';
import type { Page } from '../page.js';
import { choicesMade } from './choices.js';
import { forfeitingMiss, missesAt, missInWords, showMiss, spottingInWords } from './misses.js';

/** What has been found out about a game since it ended. */
interface Findings {
  readonly outlook?: Outlook;
  readonly bestScore?: number;
  readonly praise?: Message;
}

/** What a mode adds to the result of its game. */
interface ResultOptions {
  playAnother(): unknown;
  praise?(): Promise<Message | undefined>;
  /** Nothing was pointed out, from first move to last. A mode that gives this has its misses and choices listed. */
  isUnguided?(): boolean;
}

/** A lesser step is set small, in the card's last row. */
export interface ResultStep extends MessageAction {
  readonly isLesser?: boolean;
}

const lesserSteps = ({ routes }: Page): ResultStep[] => [
  { label: 'Share', run: () => routes.openPanel('shareResult'), isLesser: true },
  { label: 'Review', run: () => routes.openMode('review', {}), isLesser: true },
  { label: 'Practice', run: () => routes.openPanel('practice'), isLesser: true },
];

/** This much of the goal is a near thing. */
const NEARLY = 0.84;

/** The truth about a mode's game once it has ended, when the coach may speak unasked. */
export class GameResult {
  private readonly findings = signal<(Findings & { readonly about: TableState }) | undefined>(undefined);

  constructor(
    private readonly page: Page,
    private readonly table: ReadonlySignal<TableState>,
    private readonly options: ResultOptions,
  ) {}

  /** Has the coach look at each ending, until the mode is closed. */
  study(closed: AbortSignal): void {
    const stop = effect(() => {
      const about = this.table.value;
      if (statusOf(about) === 'playing') return undefined;
      const leaving = new AbortController();
      // Without the coach, the result still says how the game ended.
      untracked(() => this.findOut(about, leaving.signal)).then(
        (found) => {
          if (!leaving.signal.aborted) this.findings.value = { about, ...found };
        },
        () => undefined,
      );
      return (): void => leaving.abort();
    });
    closed.addEventListener('abort', stop);
  }

  /** With the best next step first. Undefined until the game has ended. */
  get message(): Message | undefined {
    const table = this.table.value;
    const status = statusOf(table);
    if (status === 'playing') return undefined;
    const { playAnother, isUnguided } = this.options;
    const found = this.findings.value?.about === table ? this.findings.value : undefined;
    const another = { label: 'Play another', run: playAnother };
    const spotting = isUnguided ? spottingInWords(table, isUnguided()) : '';
    if (status === 'won') {
      const { title = 'You won!', text = '', tone = 'good' } = found?.praise ?? {};
      const how = `${boardFor(table.game).whatIsClear ?? 'The table is clear'}, in ${counted(table.history.at, 'move')}.`;
      return {
        title,
        text: sentences(how, spotting, text),
        tone,
        actions: [another, ...lesserSteps(this.page)],
      };
    }
    const missed = isUnguided ? missesAt(table).length : 0;
    const made = isUnguided ? choicesMade(table) : [];
    const choices = made.length > 0 && {
      label: 'Your choices',
      run: () => this.page.routes.openPanel('choices'),
    };
    // To name the choice that lost would give the deal away. Review still does.
    const keepsSecret = choices && (found?.outlook ? isLostAtChoice(found.outlook, made) : missed === 0);
    const verdict = keepsSecret
      ? { ...verdictOnChoices(this.page, table, found, made.length), actions: [choices] }
      : verdictOn(this.page, table, found);
    const cause = causeOfLoss(this.page, table, missed > 1);
    const steps: ResultStep[] = [
      ...(verdict.actions ?? []),
      another,
      ...(cause.actions ?? []),
      ...(missed > 0 ? [{ label: 'Your misses', run: () => this.page.routes.openPanel('misses') }] : []),
      ...(choices && !keepsSecret ? [{ ...choices, isLesser: missed > 0 }] : []),
      ...lesserSteps(this.page),
    ];
    return {
      ...cause,
      title: (status === 'lost' && verdict.title) || cause.title,
      text: sentences(cause.text, spotting, verdict.text),
      actions: steps,
    };
  }

  private async findOut(about: TableState, signal: AbortSignal): Promise<Findings> {
    if (statusOf(about) === 'won') return { praise: await this.options.praise?.() };
    const outlook = await this.page.worker.runUntil(signal, 'outlook', recordOf(about));
    if (outlook?.kind !== 'never') return { outlook };
    return { outlook, bestScore: await this.page.worker.runUntil(signal, 'bestScore', recordOf(about)) };
  }
}

const isLostAtChoice = (outlook: Outlook, made: readonly ChoiceMade[]): boolean =>
  outlook.kind === 'no-longer' && made.some(({ at }) => at === outlook.lastWinnable);

function verdictOnChoices(
  page: Page,
  table: TableState,
  found: Findings | undefined,
  choices: number,
): Message {
  const cleared = verdictOn(page, table, undefined);
  const made = `You made ${counted(choices, 'choice')}${found?.outlook ? ', and there is a way to win' : ''}.`;
  return { ...cleared, text: sentences(cleared.text, made) };
}

function verdictOn(page: Page, { game, start, history }: TableState, found: Findings | undefined): Message {
  const { done, most, unit } = progressAt(game, currentPosition(history));
  const cleared = `You cleared ${done} of ${counted(most, unit)}.`;
  const title = done >= NEARLY * most ? 'So close' : undefined;
  const { outlook, bestScore } = found ?? {};
  if (outlook?.kind === 'winnable') {
    return {
      text: 'You could still have won.',
      actions: [{ label: 'Go on playing', run: () => jumpTo(page, history) }],
    };
  }
  if (outlook?.kind === 'no-longer') {
    const move = outlook.lastWinnable + 1;
    const again = { ...takeBackTo(page, outlook.lastWinnable), label: `Try again from move ${move}` };
    return { title, text: `You could have won until move ${move}. ${cleared}`, actions: [again] };
  }
  if (outlook?.kind !== 'never') return { title, text: cleared };
  const nobody = `Nobody could have won ${'deck' in start ? 'this deal' : 'from that position'}.`;
  if (bestScore === undefined) return { title: 'An impossible deal', text: `${nobody} ${cleared}` };
  return done === bestScore
    ? { title: 'The best there was', text: `${nobody} You cleared ${done}, and no more was possible.` }
    : { title: 'An impossible deal', text: `${nobody} You cleared ${done} of a possible ${bestScore}.` };
}

/** The first miss is named, unless there are several, which are counted and listed apart. */
function causeOfLoss(page: Page, table: TableState, areMissesListed: boolean): Message {
  const { game, history, isGivenUp } = table;
  const [board, position] = [boardFor(game), currentPosition(history)];
  const stall = isGivenUp ? board.stall?.(position, false) : undefined;
  const why = (): Message => {
    if (isGivenUp && !stall) return { title: 'Given up', text: '' };
    if (statusOf(table) === 'endless')
      return { title: 'An endless game', text: 'The cards would go round like this for ever.' };
    return { title: 'Game lost', text: stall?.cause ?? board.whyLost(game.view(position)) };
  };
  const last = stall?.overlooked && { at: history.at, cards: stall.overlooked };
  const first = areMissesListed ? undefined : forfeitingMiss(table);
  const shown = last ?? first;
  if (!shown) return why();
  const text = sentences(
    why().text,
    last ? `You could have taken ${missInWords(last)}.` : '',
    first ? `You missed ${missInWords(first)} at move ${first.at + 1}.` : '',
  );
  return {
    ...why(),
    text,
    marks: last && marked(last.cards, 'wrong'),
    actions: [{ label: 'Show me', run: () => showMiss(page, shown) }],
  };
}
