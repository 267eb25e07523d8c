import { effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { ComponentChild } from 'preact';
import type { Outlook } from '../../../coach/outlook.js';
import { currentPosition } from '../../../play/history.js';
import type { ChoiceMade } from '../../../play/tried-choices.js';
import { counted, nounFor, sentences } from '../../../util/words.js';
import {
  type Message,
  type MessageAction,
  marked,
  recordOf,
  statusOf,
  type TableState,
} from '../../session/mode.js';
import { boardFor, progressAt, scoreVerb } from '../../table/boards/boards.js';
import { jumpTo } from '../../table/input/undo.js';
import { formatSeconds } from '../../ui/formats.js';
import { takeBackTo } from '../advice/take-back.js';
import type { Page } from '../page.js';
import { choicesMade } from './choices.js';
import {
  forfeitingMiss,
  missesAt,
  missInWords,
  punishesMisses,
  showMiss,
  spottingInWords,
} from './misses.js';

/** A number that the card sets large, over its name. */
export interface Figure {
  readonly value: string | number;
  readonly label: string;
}

/** What a mode adds to the card, once it has looked at the player's records. */
export interface Afterword extends Partial<Pick<Message, 'title' | 'text' | 'tone'>> {
  readonly figures?: readonly Figure[];
  readonly picture?: ComponentChild;
  /** A better step than playing another. */
  readonly next?: MessageAction;
}

/** Its `text` tells all, for a screen reader. The card has the figures, and so prints only the `remark`. */
export interface Ending extends Message, Pick<Afterword, 'figures' | 'picture'> {
  readonly remark?: string;
  /** It ends a game, and not an exercise, where tries and hints are part of the learning. */
  readonly countsTightSpots?: boolean;
}

/** What has been found out about a game since it ended. */
interface Findings {
  readonly outlook?: Outlook;
  readonly bestScore?: number;
  readonly afterword?: Afterword;
}

/** What a mode adds to the result of its game. */
interface ResultOptions {
  playAnother(): unknown;
  seconds?(): number;
  afterword?(): Promise<Afterword | undefined>;
  /** Nothing was pointed out, from first move to last. A mode that gives this has its misses and choices listed. */
  isUnguided?(): boolean;
}

const lastSteps = ({ routes }: Page): MessageAction[] => [
  { label: 'Review', run: () => routes.openMode('review', {}) },
  { label: 'Share', run: () => routes.openPanel('shareResult') },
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
      const add = (found: Findings): void => {
        const known = this.findings.peek();
        if (!leaving.signal.aborted)
          this.findings.value = { ...(known?.about === about && known), ...found, about };
      };
      // Without the coach or the records, the result still says how the game ended.
      untracked(() => [
        this.askCoach(about, leaving.signal).then(add, () => undefined),
        this.options.afterword?.().then(
          (afterword) => add({ afterword }),
          () => undefined,
        ),
      ]);
      return (): void => leaving.abort();
    });
    closed.addEventListener('abort', stop);
  }

  /** With the best next step first. Undefined until the game has ended. */
  get message(): Ending | undefined {
    const table = this.table.value;
    const status = statusOf(table);
    if (status === 'playing') return undefined;
    const { playAnother, isUnguided } = this.options;
    const found = this.findings.value?.about === table ? this.findings.value : undefined;
    const { title, text = '', tone, figures = [], picture, next } = found?.afterword ?? {};
    const onward = [...(next ? [next] : []), { label: 'Play another', run: playAnother }];
    const spotting = isUnguided ? spottingInWords(table, isUnguided()) : '';
    const own = status === 'won' ? this.win(table, onward) : this.loss(table, onward, found);
    const remark = sentences(own.remark ?? '', spotting, text);
    return {
      ...own,
      title: title ?? own.title,
      tone: tone ?? own.tone,
      text: sentences(remark, own.text, ...figures.map(({ value, label }) => `${value} ${label}.`)),
      remark,
      figures: [...(own.figures ?? []), ...figures],
      picture,
      countsTightSpots: true,
      actions: [...(own.actions ?? []), ...lastSteps(this.page)],
    };
  }

  private win({ game, history: { at, positions } }: TableState, onward: MessageAction[]): Ending {
    const seconds = this.page.settings.value.showsClock && this.options.seconds?.();
    const { whatIsClear = 'The table is clear', whatIsLeft } = boardFor(game);
    const remark = whatIsLeft?.(game.view(positions[at]));
    return {
      title: 'You won!',
      remark,
      text: `${whatIsClear}, in ${counted(at, 'move')}.`,
      tone: 'good',
      figures: [
        ...(seconds ? [{ value: formatSeconds(seconds), label: 'time' }] : []),
        // With every card in sight, every win takes as many moves.
        ...(game.view(positions[0]).faceDown && !remark ? [{ value: at, label: nounFor(at, 'move') }] : []),
      ],
      actions: onward,
    };
  }

  private loss(table: TableState, onward: MessageAction[], found: Findings | undefined): Ending {
    const { page } = this;
    const { isUnguided } = this.options;
    const misses = isUnguided ? missesAt(table) : [];
    const made = isUnguided ? choicesMade(table) : [];
    const choices =
      made.length > 0 ? [{ label: 'Your choices', run: () => page.routes.openPanel('choices') }] : [];
    // To name the choice that lost would give the deal away. Review still does.
    const keepsSecret =
      made.length > 0 && (found?.outlook ? isLostAtChoice(found.outlook, made) : misses.length === 0);
    const verdict = keepsSecret
      ? {
          text: `You made ${counted(made.length, 'choice')}${found?.outlook ? ', and there is a way to win' : ''}.`,
          actions: choices,
        }
      : verdictOn(page, table, found?.outlook);
    const cause = causeOfLoss(page, table, misses.length > 1);
    const { done, most, unit } = progressAt(table.game, currentPosition(table.history));
    const verb = scoreVerb(table.game);
    const best = found?.bestScore;
    const isImpossible = found?.outlook?.kind === 'never';
    const nearness = done >= NEARLY * most && found?.outlook?.kind !== 'winnable' ? 'So close' : 'Game lost';
    const impossibility = done === best ? 'The best there was' : 'An impossible deal';
    return {
      title: cause.title ?? (isImpossible ? impossibility : nearness),
      remark: sentences(cause.text, verdict.text),
      text:
        best === undefined
          ? `You ${verb} ${done} of ${counted(most, unit)}.`
          : `You ${verb} ${done}${done === best ? ', and no more was possible' : ` of a possible ${best}`}.`,
      figures: [
        { value: `${done} of ${most}`, label: `${nounFor(most, unit)} ${verb}` },
        ...(best === undefined ? [] : [{ value: best, label: 'possible' }]),
      ],
      marks: cause.marks,
      actions: [
        ...(verdict.actions ?? []),
        ...onward,
        ...(isImpossible ? [{ label: 'Why?', run: () => explainImpossible(page) }] : []),
        ...(cause.actions ?? []),
        ...(misses.length > 1 ? [{ label: 'Your misses', run: () => showMiss(page, misses[0]) }] : []),
        ...(keepsSecret ? [] : choices),
      ],
    };
  }

  private async askCoach(about: TableState, signal: AbortSignal): Promise<Findings> {
    if (statusOf(about) === 'won') return {};
    const outlook = await this.page.worker.runUntil(signal, 'outlook', recordOf(about));
    if (outlook && !isLostAtChoice(outlook, choicesMade(about)))
      void import('../advice/memory.js').then(
        ({ rememberResult }) => rememberResult(this.page, recordOf(about), outlook),
        () => undefined,
      );
    if (outlook?.kind !== 'never') return { outlook };
    return { outlook, bestScore: await this.page.worker.runUntil(signal, 'bestScore', recordOf(about)) };
  }
}

const isLostAtChoice = (outlook: Outlook, made: readonly ChoiceMade[]): boolean =>
  outlook.kind === 'no-longer' && made.some(({ at }) => at === outlook.lastWinnable);

function verdictOn(page: Page, { start, history }: TableState, outlook: Outlook | undefined): Message {
  if (outlook?.kind === 'winnable') {
    return {
      text: 'You could still have won.',
      actions: [{ label: 'Go on playing', run: () => jumpTo(page, history) }],
    };
  }
  if (outlook?.kind === 'no-longer') {
    const move = outlook.lastWinnable + 1;
    const [choice, from] =
      move === 1 ? ['first move', 'the start'] : [`choice at move ${move}`, `move ${move}`];
    return {
      text: `A different ${choice} could have won.`,
      actions: [{ ...takeBackTo(page, outlook.lastWinnable), label: `Try again from ${from}` }],
    };
  }
  const what = 'deck' in start ? 'this deal' : 'from that position';
  return { text: outlook?.kind === 'never' ? `Nobody could have won ${what}.` : '' };
}

/** Where a game has no blocking cards to show, the search itself is the reason. */
async function explainImpossible(page: Page): Promise<void> {
  const verdicts = await page.routes.loaded(import('../advice/verdicts.js'));
  const [why] = verdicts?.whyAt(page, 0) ?? [];
  if (why) why.run();
  else if (verdicts)
    page.messages.say({ text: 'The coach tried every way to play these cards, and none wins.' });
}

/** The first miss is named, unless there are several, which are listed apart. Only a plain loss has no title. */
function causeOfLoss(page: Page, table: TableState, areMissesListed: boolean): Message {
  const { game, history, isGivenUp } = table;
  const [board, position] = [boardFor(game), currentPosition(history)];
  const stall = isGivenUp ? board.stall?.(position, false) : undefined;
  const why = (): Message => {
    if (isGivenUp && !stall) return { title: 'You gave up', text: '' };
    if (statusOf(table) === 'endless')
      return { title: 'An endless game', text: 'The cards would go round like this for ever.' };
    return { text: stall?.cause ?? board.whyLost(game.view(position)) };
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
    // Only a miss has a stop in the review.
    actions: punishesMisses(game) ? [{ label: 'Show me', run: () => showMiss(page, shown) }] : [],
  };
}
