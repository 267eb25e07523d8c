import { signal } from '@preact/signals';
import { capitalised, counted } from '../../cards/words.js';
import type { Review } from '../../coach/review.js';
import { turningInWords } from '../../coach/words.js';
import { cardsOf, moveLabel } from '../../games/move.js';
import { type History, historyOf, stepsOf } from '../../play/history.js';
import type { Activity } from '../state/activity.js';
import { goTo } from '../state/moves.js';
import { marked, type Note, type NoteAction } from '../state/note.js';
import { running } from '../state/running.js';
import { leaveActivity, ownTable, setHistory, setTable, table } from '../state/table.js';
import { outlookInWords, whyAt } from './outlook.js';
import { showMove } from './pointing.js';
import { question, recordToAskAbout } from './question.js';
import { ReviewControls } from './review-controls.js';

/** Steps through the player's game on the table itself, starting where it was lost. */
export async function startReview(watchesAtOnce = false): Promise<void> {
  if (table.value.activity) leaveActivity();
  const home = ownTable.value;
  const { history } = home;
  const review = await question('review', recordToAskAbout(home));
  if (!review) return;
  const played: History = { ...history, steps: history.steps.slice(0, history.at) };
  const watching = signal(false);
  const turningAt = review.turning && review.turning.losingMove - 1;

  const watchTheWin = async (): Promise<void> => {
    const from = turningAt ?? played.at;
    const line = review.turning?.line ?? (await question('solve', recordToAskAbout(home)))?.moves;
    if (!line) return;
    const steps = [...played.steps.slice(0, from), ...stepsOf(line)];
    watching.value = true;
    setHistory(historyOf(home.game, history.positions[0], steps, from));
    running.value = true;
  };
  const backToMine = (): void => {
    watching.value = false;
    running.value = false;
    setHistory({ ...played, at: turningAt ?? played.at });
  };
  const canWatch = review.turning !== null || (review.outlook === 'winnable' && review.status !== 'won');
  const watch: NoteAction[] = canWatch ? [{ label: 'Watch the win', run: watchTheWin }] : [];

  const activity: Activity = {
    name: 'Review',
    home,
    Controls: () => <ReviewControls markAt={watching.value ? null : turningAt} />,
    commentary: () =>
      watching.value
        ? { ...nextMove(), actions: [{ label: 'Back to my game', run: backToMine }] }
        : commentOn(review, watch),
    objection: () => 'This is a review. Choose "Play on from here" to move.',
  };
  setTable({ ...home, activity, history: { ...played, at: turningAt ?? played.at } });
  if (watchesAtOnce && canWatch) await watchTheWin();
}

function commentOn({ turning, outlook, status }: Review, watch: readonly NoteAction[]): Note {
  const { at, steps } = table.value.history;
  if (turning && at === turning.losingMove - 1) {
    const played = steps[at].move;
    const marks = new Map([...showMove(played, 'wrong').marks, ...showMove(turning.line[0]).marks]);
    return {
      text: turningInWords(table.value.game, turning, played),
      marks,
      actions: [...watch, ...whyAt(at + 1)],
    };
  }
  if (turning) {
    const { text, marks } = nextMove();
    const state = at < turning.losingMove ? 'Still winnable.' : 'Already lost.';
    const jump = { label: `See move ${turning.losingMove}`, run: (): void => goTo(turning.losingMove - 1) };
    return { text: `${state} ${text}`, marks, actions: [jump] };
  }
  if (at < steps.length) return nextMove();
  if (outlook === 'never')
    return { text: `${outlookInWords(outlook)} No move of yours lost it.`, actions: whyAt(0) };
  return {
    text: status === 'won' ? `You won, in ${counted(at, 'move')}.` : outlookInWords(outlook),
    actions: watch,
  };
}

function nextMove(): Note {
  const { at, steps } = table.value.history;
  if (at === steps.length) return { text: 'That was the last move.' };
  const { move } = steps[at];
  return { text: `Move ${at + 1}: ${capitalised(moveLabel(move))}.`, marks: marked(cardsOf(move), 'look') };
}
