import { ORDERED_DECK } from '../cards/card.js';
import type { Game } from '../games/game.js';
import { type Move, moveLabel, sameMove } from '../games/move.js';
import { capitalised, counted, grouped, listed, sentences } from '../util/words.js';
import { type Chance, levelWithBest } from './chances.js';
import { chanceOf, type Fillings } from './forecast.js';
import type { Outlook } from './outlook.js';
import type { Blame, MethodAtTurning, Turning } from './review.js';
import type { TightSpots } from './tight-spots.js';

export const OUTLOOK_WORDS: Readonly<Record<Outlook['kind'], string>> = {
  winnable: 'This game can still be won.',
  'no-longer': 'This game can no longer be won.',
  never: 'This deal never could be won.',
  unknown: 'Addend does not know: there are too many ways to play on to try them all.',
};

const blameWords = (game: Game): Readonly<Record<Blame, string>> => ({
  miss: `It missed a ${game.takeName}, which forfeits the win.`,
  luck: 'That was luck: it came before the cards could be known.',
  memory: game.passingIsPlay
    ? 'Only counting the cards that had gone could have shown a better chance.'
    : 'Only perfect memory of the face-down cards could have foreseen that.',
  mistake:
    game.view(game.start(ORDERED_DECK)).faceDown > 0
      ? 'On the cards seen, it was clearly not the best chance.'
      : 'Every card was in sight, so it could have been foreseen.',
});

/** A move that was one of several. Where passing is play, a deal is one of several only if it passes a take over. */
export const choiceLabel = ({ passingIsPlay }: Game, move: Move): string =>
  passingIsPlay && move === 'deal' ? 'a pass' : moveLabel(move);

/** Likewise, as the subject of a sentence: `a deal`, `a pass`, or the cards. */
export const choiceName = (game: Game, move: Move): string =>
  typeof move === 'string' && !game.passingIsPlay ? `a ${move}` : choiceLabel(game, move);

export function turningInWords(
  game: Game,
  { losingMove, blame, line, method }: Turning,
  played: Move,
): string {
  const cause = method ? methodInWords(method) : blameWords(game)[blame];
  const lost = `Move ${losingMove}, ${choiceLabel(game, played)}, lost the game. ${cause}`;
  if (method?.avoided && sameMove(method.avoided.move, line[0])) return lost;
  const better = capitalised(choiceName(game, line[0]));
  return `${lost} ${better} would ${method?.avoided ? 'also ' : ''}have kept it winnable.`;
}

/** For a player who is looking for the better move. It names none, and leaves room for the question on a phone. */
export function methodInBrief({ followed, avoided }: MethodAtTurning): string {
  if (!avoided) return followed ? 'You followed the method.' : 'No stage of the method saves it.';
  return followed
    ? `You followed stage ${followed}. Stage ${avoided.stage} avoids it.`
    : `Stage ${avoided.stage} of the method avoids it.`;
}

/** Likewise, once they are shown the better move. That is the method's own, where it has one. */
export function answerInBrief(method: MethodAtTurning, better: Move): string {
  const brief = methodInBrief(method);
  return method.avoided
    ? `${brief.slice(0, -1)}, with ${moveLabel(better)}.`
    : `${brief} ${moveLabel(better)} keeps the win.`;
}

function methodInWords({ followed, avoided }: MethodAtTurning): string {
  if (!avoided) {
    return followed
      ? 'You followed the method, and no stage of it sees this coming.'
      : 'No stage of the method would have saved it.';
  }
  const saved = `would have avoided it, with ${moveLabel(avoided.move)}.`;
  return followed
    ? `You followed stage ${followed} of the method. Stage ${avoided.stage} ${saved}`
    : `Stage ${avoided.stage} of the method ${saved}`;
}

/** Most chances come from a sample, so none is rounded to 0% or 100%. */
export function chanceInWords(chance: number | null): string {
  if (chance === null) return 'not known';
  if (chance === 0) return 'next to none';
  if (chance < 0.01) return `about 1 in ${grouped(Number((1 / chance).toPrecision(1)))}`;
  return chance >= 0.995 ? 'over 99%' : `about ${Math.round(100 * chance)}%`;
}

/** A chance with a margin was played out by habit, so it is less than the best play would make of the move. */
export function chanceHeading({ takeName }: Game, chances: readonly Chance[]): string {
  const isByHabit = chances.some(({ margin }) => margin);
  return `Chance of a win${isByHabit ? ` if you take every later ${takeName}` : ''}:`;
}

export function tightSpotsInWords({ spots, unjudged }: TightSpots): string {
  const kept = spots.filter((spot) => spot.kept).length;
  const count = spots.length > 0 ? `You got through ${kept} of ${counted(spots.length, 'tight spot')}.` : '';
  if (unjudged === 0) return count || 'There was no tight spot.';
  return sentences(
    count,
    `Up to move ${unjudged}, there are too many ways to play on to find the tight spots.`,
  );
}

export const WIN_IS_THERE =
  'A win is there whatever the unseen cards are, but the way to it depends on them.';

/** What lies behind the verdict `depends`. */
export function fillingsInWords(fillings: Fillings): string {
  const { winnable, unwinnable, areAll } = fillings;
  const tried = grouped(winnable + unwinnable);
  if (areAll)
    return `Of the ${tried} ways in which the unseen cards may lie, ${grouped(winnable)} can be won.`;
  if (winnable > 0 && unwinnable > 0)
    return `The chance that a win is left is ${chanceInWords(chanceOf(fillings))}.`;
  const found =
    winnable > 0
      ? `All ${tried} that it tried can be won.`
      : unwinnable > 0
        ? `None of the ${tried} that it tried can be won.`
        : '';
  return `Addend could not try every way in which the unseen cards may lie. ${found}`.trim();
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
