import { grouped } from '../../../cards/words.js';
import type { Rating } from '../../../coach/hint.js';
import { MOST_MOVES_RATED } from '../../../coach/hint.js';
import { chanceInWords } from '../../../coach/words.js';
import type { Verdict } from '../../../games/solver.js';
import { cardsToAskAbout, question } from '../../current/coach/question.js';
import { wasToldItLoses } from '../../current/coach/told.js';
import type { Message, MessageAction } from '../../current/messages.js';
import { say } from '../../current/messages.js';
import { position, table } from '../../current/mode.js';
import { settings } from '../../current/settings.js';
import { shortLabel, showMove } from './pointing.js';

const VERDICTS: Readonly<Record<Verdict, Pick<MessageAction, 'label' | 'tone'>>> = {
  winnable: { label: '✓ safe', tone: 'good' },
  unwinnable: { label: '✗ fatal', tone: 'bad' },
  unknown: { label: 'not known' },
};

/** Lists every open move with its rating. Tapping one lights its cards. */
export async function rateEveryMove(): Promise<void> {
  const ratings = await question('ratings', cardsToAskAbout(), settings.value.peek);
  if (!ratings) return;
  const actions = ratings.map((rating): MessageAction => {
    const { label, tone } = wordsFor(rating);
    const { marks } = showMove(rating.move, tone === 'bad' ? 'wrong' : 'play');
    return { label: `${shortLabel(rating.move)} ${label}`, tone, run: () => say({ ...list, marks }) };
  });
  const list: Message = { text: headline(ratings), actions };
  say(list);
}

function wordsFor(rating: Rating): Pick<MessageAction, 'label' | 'tone'> {
  if ('verdict' in rating) return VERDICTS[rating.verdict];
  const isKnownLoser = wasToldItLoses(table.value.game, position.value, rating.move);
  return isKnownLoser ? VERDICTS.unwinnable : { label: chanceInWords(rating.chance) };
}

function headline(ratings: readonly Rating[]): string {
  if (ratings.length === 0) return 'No move is open.';
  const open = table.value.game.moves(position.value).length;
  const some = open > MOST_MOVES_RATED ? `${ratings.length} of ${grouped(open)} moves, no two alike. ` : '';
  return (
    some +
    ('chance' in ratings[0]
      ? 'The chance of a win, from the cards seen so far:'
      : 'Tap a move to see its cards.')
  );
}
