import { ORDERED_DECK } from '../cards/card.js';
import type { Game } from '../games/game.js';
import { type Move, moveLabel } from '../games/move.js';
import { listed } from '../util/words.js';
import { type Chance, levelWithBest } from './chances.js';
import type { Outlook } from './outlook.js';
import type { Blame, Turning } from './review.js';

export const OUTLOOK_WORDS: Readonly<Record<Outlook['kind'], string>> = {
  winnable: 'This game can still be won.',
  'no-longer': 'This game can no longer be won.',
  never: 'This deal never could be won.',
  unknown: 'Addend does not know: there are too many ways to play on to try them all.',
};

const blameWords = (game: Game): Readonly<Record<Blame, string>> => ({
  miss: `It missed a ${game.takeName}, which forfeits the win.`,
  luck: 'That was luck: it came before the cards could be known.',
  memory: 'Only perfect memory of the face-down cards could have foreseen that.',
  mistake:
    game.view(game.start(ORDERED_DECK)).faceDown > 0
      ? 'On the cards seen, it was clearly not the best chance.'
      : 'Every card was in sight, so it could have been foreseen.',
});

export function turningInWords(game: Game, { losingMove, blame, line }: Turning, played: Move): string {
  const better = typeof line[0] === 'string' ? `A ${line[0]}` : moveLabel(line[0]);
  return `Move ${losingMove}, ${moveLabel(played)}, lost the game. ${blameWords(game)[blame]} ${better} would have kept it winnable.`;
}

export function chanceInWords(chance: number | null): string {
  return chance === null ? 'not known' : `about ${Math.round(100 * chance)}%`;
}

const MOST_LEVEL_NAMED = 3;

/** Says when the best chances are within their sampling error. Empty if one move stands out. */
export function tieInWords(chances: readonly Chance[], label: (move: Move) => string): string {
  const level = levelWithBest(chances);
  if (level.length < 2) return '';
  const isAll = level.length === chances.length;
  if (isAll && level[0].chance === 0) return 'No choice looks likely to win.';
  const moves = level.map(({ move }) => label(move));
  const some = level.length > MOST_LEVEL_NAMED ? 'The best moves' : listed(moves);
  const fine = level.length === 2 ? 'either' : 'any of them';
  return `${isAll ? 'The choices' : some} are too close to call, so ${fine} is fine.`;
}
