import { effect, signal, untracked } from '@preact/signals';
import { cardLabel } from '../../../cards/card.js';
import type { Outlook } from '../../../coach/outlook.js';
import { movesPlayed } from '../../../play/history.js';
import { firstMiss, type Miss } from '../../../play/record.js';
import { counted, listed } from '../../../util/words.js';
import { consult } from '../../worker/client.js';
import { recordOf } from '../advice/question.js';
import { rememberLoss } from '../advice/told-losses.js';
import { marked, say } from '../../session/messages.js';
import {
  type Message,
  type MessageAction,
  mode,
  position,
  status,
  statusOf,
  type Table,
  table,
  view,
} from '../../session/mode.js';
import { openMode, openPanel } from '../../session/routes.js';
import { sentences } from '../../table/narration/spoken-words.js';
import { board, progressAt } from '../../table/boards/boards.js';
import { misses, spottingInWords } from './misses.js';
import { choicesMade } from './choices.js';
import { goTo, travel } from '../../table/input/undo.js';

/** What has been found out about a game since it ended. */
interface Findings {
  readonly about: Table;
  readonly outlook?: Outlook;
  readonly bestScore?: number;
  readonly praise?: Message;
}

/** What ordinary play knows of a game, which lets its misses and choices be gone back to. */
export interface Hindsight {
  /** The deal's, with no moves. */
  readonly link: string;
  /** Nothing was pointed out, from its first move to its last. */
  readonly isUnguided: boolean;
}

/** A lesser step is set small, in the card's last row. */
export interface ResultStep extends MessageAction {
  readonly isLesser?: boolean;
}

const LESSER_STEPS: readonly ResultStep[] = [
  { label: 'Share', run: () => openPanel('shareResult'), isLesser: true },
  { label: 'Review', run: () => openMode('review', {}), isLesser: true },
  { label: 'Practice', run: () => openPanel('practice'), isLesser: true },
];

/** This much of the goal is a near thing. */
const NEARLY = 0.84;

const findings = signal<Findings | undefined>(undefined);

/** The coach may speak unasked once a game is over. */
export function studyEndings(): void {
  effect(() => {
    const about = table.value;
    const ended = mode.value;
    if (status.value === 'playing' || !ended.result || findings.peek()?.about === about) return undefined;
    const leaving = new AbortController();
    const study = async (): Promise<Omit<Findings, 'about'>> => {
      if (statusOf(about) === 'won') return { praise: await ended.praise?.() };
      const outlook = await consult(leaving.signal, 'outlook', recordOf(about));
      return {
        outlook,
        bestScore:
          outlook?.kind === 'never' ? await consult(leaving.signal, 'bestScore', recordOf(about)) : undefined,
      };
    };
    // Without the coach, the result still says how the game ended.
    untracked(study).then(
      (found) => {
        if (!leaving.signal.aborted) findings.value = { about, ...found };
      },
      () => undefined,
    );
    return (): void => leaving.abort();
  });
}

/** The truth about the game on the table, with the best next step first. Undefined until it has ended. */
export function ending(playAnother: () => unknown, hindsight?: Hindsight): Message | undefined {
  if (status.value === 'playing') return undefined;
  const found = findings.value?.about === table.value ? findings.value : undefined;
  const another = { label: 'Play another', run: playAnother };
  const spotting = hindsight ? spottingInWords(hindsight.isUnguided) : '';
  if (status.value === 'won') {
    const { title = 'You won!', text = '', tone = 'good' } = found?.praise ?? {};
    const how = `${board.value.whatIsClear ?? 'The table is clear'}, in ${counted(table.value.history.at, 'move')}.`;
    return { title, text: sentences(how, spotting, text), tone, actions: [another, ...LESSER_STEPS] };
  }
  const missed = hindsight ? misses.value.length : 0;
  const choices = hindsight && choicesMade.value.length > 0 ? choicesStep(hindsight) : undefined;
  // To name the move that lost would be to give the maze away. Review still does.
  const isOpenMaze = choices && (found?.outlook ? isLostAtChoice(found.outlook) : missed === 0);
  const verdict = isOpenMaze ? mazeVerdict(found, choices) : verdictOn(found);
  const cause = causeOfLoss(missed > 1);
  const steps: ResultStep[] = [
    ...(verdict.actions ?? []),
    another,
    ...(cause.actions ?? []),
    ...(missed > 0 ? [{ label: 'Your misses', run: () => openPanel('misses') }] : []),
    ...(choices && !isOpenMaze ? [{ ...choices, isLesser: missed > 0 }] : []),
    ...LESSER_STEPS,
  ];
  return {
    ...cause,
    title: (status.value === 'lost' && verdict.title) || cause.title,
    text: sentences(cause.text, spotting, verdict.text),
    actions: steps,
  };
}

const choicesStep = ({ link }: Hindsight): MessageAction => ({
  label: 'Your choices',
  run: () => openPanel('choices', { link }),
});

const isLostAtChoice = (outlook: Outlook): boolean =>
  outlook.kind === 'no-longer' && choicesMade.value.some(({ at }) => at === outlook.lastWinnable);

function mazeVerdict(found: Findings | undefined, choices: MessageAction): Message {
  const cleared = verdictOn(undefined);
  const made = `You made ${counted(choicesMade.value.length, 'choice')}`;
  const text = found?.outlook ? `${made}, and there is a way to win.` : `${made}.`;
  return { ...cleared, text: sentences(cleared.text, text), actions: [choices] };
}

function verdictOn(found: Findings | undefined): Message {
  const { game, start, history } = table.value;
  const { done, most, unit } = progressAt(game, position.value);
  const cleared = `You cleared ${done} of ${counted(most, unit)}.`;
  const title = done >= NEARLY * most ? 'So close' : undefined;
  const { outlook, bestScore } = found ?? {};
  if (outlook?.kind === 'winnable') {
    return {
      text: 'You could still have won.',
      actions: [{ label: 'Go on playing', run: () => travel(history) }],
    };
  }
  if (outlook?.kind === 'no-longer') {
    const move = outlook.lastWinnable + 1;
    const again = { ...takeBackTo(outlook.lastWinnable), label: `Try again from move ${move}` };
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
function causeOfLoss(areMissesListed: boolean): Message {
  const { history, isGivenUp } = table.value;
  const stall = isGivenUp ? board.value.stall?.(position.value, false) : undefined;
  const why = (): Message => {
    if (isGivenUp && !stall) return { title: 'Given up', text: '' };
    if (status.value === 'endless')
      return { title: 'An endless game', text: 'The cards would go round like this for ever.' };
    return { title: 'Game lost', text: stall?.cause ?? board.value.whyLost(view.value) };
  };
  const last = stall?.overlooked && { at: history.at, cards: stall.overlooked };
  const first = areMissesListed ? undefined : forfeitingMiss(table.value);
  const shown = last ?? first;
  if (!shown) return why();
  const text = sentences(
    why().text,
    last ? `You could have taken ${named(last)}.` : '',
    first ? `You missed ${named(first)} at move ${first.at + 1}.` : '',
  );
  return {
    ...why(),
    text,
    marks: last && marked(last.cards, 'wrong'),
    actions: [{ label: 'Show me', run: () => showMiss(shown) }],
  };
}

const named = ({ cards }: Miss): string => listed(cards.map(cardLabel));

export function showMiss(miss: Miss): void {
  goTo(miss.at);
  const next = forfeitingMiss(table.value)
    ? 'An earlier miss had lost the game.'
    : 'You can play on from here.';
  const text = `Here is the ${table.value.game.takeName} you missed: ${named(miss)}. ${next}`;
  say({ text, marks: marked(miss.cards, 'wrong') });
}

export function forfeitingMiss({ game, history }: Table): Miss | undefined {
  return game.forgivesMisses ? undefined : firstMiss(game, history.positions, movesPlayed(history));
}

/** `at` counts the moves before the one that lost the game. */
export function takeBackTo(at: number): MessageAction {
  const run = (): void => {
    const { game, history } = table.value;
    rememberLoss(game, history.positions[at + 1]);
    goTo(at);
    say({ text: `You are back at move ${at + 1}, just before the game was lost.` });
  };
  return { label: 'Take me back', run };
}
