import { signal } from '@preact/signals';
import * as v from 'valibot';
import { AddendError } from '../../cards/errors.js';
import { capitalised, counted } from '../../cards/words.js';
import type { Review } from '../../coach/review.js';
import { OUTLOOK_WORDS, turningInWords } from '../../coach/words.js';
import { cardsOf, moveLabel } from '../../games/move.js';
import { isTyped } from '../../play/deal.js';
import { type History, movesPlayed, unpackHistory } from '../../play/history.js';
import type { Setup } from '../../play/link.js';
import { ReplaySchema, type Result } from '../../play/save-format.js';
import { consult } from '../coach/client.js';
import { showMove } from '../coach/pointing.js';
import { ReviewControls } from '../coach/review-controls.js';
import type { Activity } from '../state/activity.js';
import { goTo } from '../state/moves.js';
import { marked, type Note } from '../state/note.js';
import { closePanel } from '../state/panel.js';
import { freshTable, ownTable, setTable, type Table, table } from '../state/table.js';
import { withDatabase } from '../storage/database.js';
import { setAside } from '../storage/set-aside.js';
import '../coach/review-controls.css';

/** Borrows the table, so nothing is saved or counted. Answers with the reason if it cannot. */
export async function reviewPastGame(result: Result, setup: Setup): Promise<string | undefined> {
  const past = freshTable(setup);
  const history = await loadHistory(result, past);
  if (!history) return 'The moves of this game could not be read. Its result still counts.';
  const review = signal<Review | undefined>(undefined);
  const activity: Activity = {
    name: isTyped(setup.deal) ? 'Past game' : `Past game ${setup.deal.name}`,
    home: ownTable.value,
    Controls: () => (
      <ReviewControls isPast markAt={review.value?.turning ? review.value.turning.losingMove - 1 : null} />
    ),
    commentary: () => commentOn(result, review.value),
    objection: () => 'This is a past game. Choose "End review" to go back to yours.',
  };
  closePanel();
  setTable({ ...past, history, activity });

  const asking = new AbortController();
  const unsubscribe = table.subscribe((now) => now.activity !== activity && asking.abort());
  const moves = movesPlayed({ ...history, at: history.steps.length });
  const record = { rules: past.game.rules, start: setup.deal, moves };
  // The moves can be stepped through even if the coach cannot be reached.
  review.value = await consult(asking.signal, 'review', record).catch(() => undefined);
  unsubscribe();
  return undefined;
}

function loadHistory({ game, deal }: Result, past: Table): Promise<History | undefined> {
  return withDatabase(async (database) => {
    try {
      const { moves } = v.parse(ReplaySchema, await database.get('replays', [game, deal]));
      return unpackHistory(past.game, past.history.positions[0], { moves, at: 0, automatic: [] });
    } catch (error) {
      if (!(error instanceof AddendError || v.isValiError(error))) throw error;
      await setAside(database, 'replays', [game, deal], error.message);
      return undefined;
    }
  });
}

function commentOn({ outcome }: Result, review: Review | undefined): Note {
  const { at, steps } = table.value.history;
  const turning = review?.turning;
  if (turning && at === turning.losingMove - 1) {
    const played = steps[at].move;
    const marks = new Map([...showMove(played, 'wrong').marks, ...showMove(turning.line[0]).marks]);
    return { text: turningInWords(table.value.game, turning, played), marks };
  }
  const actions = turning
    ? [{ label: 'See where it was lost', run: (): void => goTo(turning.losingMove - 1) }]
    : [];
  const verdict = review?.outlook === 'never' ? `${OUTLOOK_WORDS.never} ` : '';
  if (at === steps.length) {
    return {
      text: outcome === 'won' ? `You won, in ${counted(at, 'move')}.` : `${verdict}That was the last move.`,
      actions,
    };
  }
  const { move } = steps[at];
  const text = `${verdict}Move ${at + 1}: ${capitalised(moveLabel(move))}.`;
  return { text, marks: marked(cardsOf(move), 'look'), actions };
}
