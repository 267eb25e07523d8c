import { type Chance, hasSecrets, isGuesswork, levelWithBest, likeliest } from '../../../coach/chances.js';
import { type Hint, MOST_MOVES_RATED, type Rating } from '../../../coach/hint.js';
import { chanceInWords, tieInWords } from '../../../coach/words.js';
import { type Move, moveLabel, sameMove } from '../../../games/move.js';
import type { Verdict } from '../../../games/solver.js';
import { counted, grouped, listed } from '../../../util/words.js';
import { cardsToAskAbout, question } from './question.js';
import { wasToldItLoses } from './told-losses.js';
import { say } from '../../session/messages.js';
import {
  type Message,
  type MessageAction,
  position,
  status,
  type Table,
  table,
  view,
} from '../../session/mode.js';
import { settings } from '../../session/settings.js';
import { forfeitingMiss, takeBackTo } from '../game-end/result.js';
import { pointTowards, shortLabel, showMove, showOutlook, tellOutlook } from './verdicts.js';

export { showOutlook } from './verdicts.js';

interface Advice {
  readonly move: Move;
  /** Said before the move. */
  readonly caveat: string;
  /** Said after it. */
  readonly reason?: string;
  readonly chances?: readonly Chance[];
  readonly actions?: readonly MessageAction[];
}

const GUESS = 'The coach could not work this out in time, so this is a guess.';
const GUESSES = 'The coach could not work these out in time, so they are guesses';
const MOST_CHANCES_TOLD = 3;
const LOOKING_BACK_MS = 800;

/** What the first press pointed towards. It holds only for that table, and that choice about peeking. */
let pointed: { readonly about: Table; readonly peek: boolean; readonly advice: Advice } | undefined;

/** Where no choice matters, peeking would only give the ending away, and Coach has no switch for it. */
const mayPeek = (): boolean => settings.value.peek && !table.value.game.isPureChance;

/** The first press points, and the second shows the move. */
export async function giveHint(): Promise<void> {
  if (status.value !== 'playing') return showOutlook();
  const peek = mayPeek();
  if (pointed?.about === table.value && pointed.peek === peek) return reveal(pointed.advice);
  const advice = await advise(peek);
  if (!advice) return;
  const { text, marks } = pointTowards(advice.move);
  say({ text: `${advice.caveat} ${text}`, marks, actions: advice.actions });
}

async function peekAtHint(): Promise<void> {
  const advice = await advise(true);
  if (advice) reveal(advice);
}

function reveal({ move, chances, caveat, reason = '', actions }: Advice): void {
  const { text, marks } = showMove(move);
  say({ text: `${caveat} ${text} ${chances ? chancesInWords(move, chances) : reason}`, marks, actions });
}

async function advise(peek: boolean): Promise<Advice | undefined> {
  const about = table.value;
  const hint = await question('hint', cardsToAskAbout(), peek);
  if (!hint?.move) return undefined;
  const advice = hint.chances ? fairAdvice(hint.chances) : await exactAdvice(hint.move, hint, peek);
  pointed = advice && { about, peek: mayPeek(), advice };
  return advice;
}

const isKnownLoser = (move: Move): boolean => wasToldItLoses(table.value.game, position.value, move);

/** It goes by the cards seen so far, and by whatever the coach has already given away. */
function fairAdvice(all: readonly Chance[]): Advice {
  const actions = [{ label: 'Peek', run: peekAtHint }];
  const losers = all.filter(({ move }) => isKnownLoser(move));
  const chances = all.filter((each) => !losers.includes(each));
  if (losers.length === 0 || chances.length === 0)
    return { move: likeliest(all), caveat: '', chances: all, actions };
  const named = listed(losers.map(({ move }) => moveLabel(move)));
  const caveat = `You have already been told that ${named} loses here, so this hint leaves that out.`;
  return { move: likeliest(chances), caveat, chances: chances.length > 1 ? chances : undefined, actions };
}

async function exactAdvice(
  move: Move,
  { verdict, bestScore, reason }: Hint,
  peek: boolean,
): Promise<Advice | undefined> {
  const { game } = table.value;
  const isSecret = hasSecrets(view.value);
  const peeking = peek && isSecret ? 'Peeking at the unseen cards:' : '';
  if (verdict !== 'unwinnable') return { move, reason, caveat: verdict === 'unknown' ? GUESS : peeking };
  // Whether the deal was winnable before the miss is the unseen cards' secret.
  const miss = !peek && isSecret && forfeitingMiss(table.value);
  if (miss) {
    const caveat = `A ${game.takeName} was missed, so this game cannot be won.`;
    return { move, caveat, actions: [takeBackTo(miss.at)] };
  }
  const loss = await lossInWords();
  if (!loss) return undefined;
  const best = bestScore ? ` The best you can clear is ${counted(bestScore, game.scoring.unit)}.` : '';
  return { move, caveat: `${peeking} ${loss.text}${best}`, actions: loss.actions };
}

/** Under hard rules it can take long to find when the game was lost, and the hint does not wait for that. */
async function lossInWords(): Promise<Message | undefined> {
  const text = 'This game cannot be won.';
  const late = new Promise<'late'>((resolve) => setTimeout(resolve, LOOKING_BACK_MS, 'late'));
  const outlook = await Promise.race([question('outlook', cardsToAskAbout()), late]);
  if (outlook === 'late') return { text, actions: [{ label: 'Since when?', run: showOutlook }] };
  return outlook && (outlook.kind === 'unknown' ? { text } : tellOutlook(outlook));
}

function chancesInWords(best: Move, chances: readonly Chance[]): string {
  if (isGuesswork(chances)) return GUESS;
  const tie = tieInWords(chances, shortLabel);
  const level = levelWithBest(chances);
  if (level.length === chances.length) return `${tie} Chance of a win: ${chanceInWords(level[0].chance)}.`;
  const each = chances
    .toSorted((first, second) => (second.chance ?? -1) - (first.chance ?? -1))
    .slice(0, MOST_CHANCES_TOLD)
    .map(
      ({ move, chance }) =>
        `${sameMove(move, best) ? 'this way' : shortLabel(move)} ${chanceInWords(chance)}`,
    );
  return `${tie} Chance of a win: ${each.join('; ')}.`.trim();
}

const VERDICTS: Readonly<Record<Verdict, Pick<MessageAction, 'label' | 'tone'>>> = {
  winnable: { label: '✓ safe', tone: 'good' },
  unwinnable: { label: '✗ fatal', tone: 'bad' },
  unknown: { label: 'not known' },
};

/** Lists every open move with its rating. Tapping one lights its cards. */
export async function rateEveryMove(): Promise<void> {
  const ratings = await question('ratings', cardsToAskAbout(), mayPeek());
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
  return isKnownLoser(rating.move) ? VERDICTS.unwinnable : { label: chanceInWords(rating.chance) };
}

function headline(ratings: readonly Rating[]): string {
  if (ratings.length === 0) return 'No move is open.';
  const open = table.value.game.moves(position.value).length;
  const some = open > MOST_MOVES_RATED ? `${ratings.length} of ${grouped(open)} moves, no two alike. ` : '';
  if ('verdict' in ratings[0]) return `${some}Tap a move to see its cards.`;
  const chances = ratings.filter((rating) => 'chance' in rating);
  if (isGuesswork(chances)) return `${some}${GUESSES} at the chance of a win:`;
  // A move that is shown as fatal must not be called fine.
  const tie = chances.some(({ move }) => isKnownLoser(move)) ? '' : tieInWords(chances, shortLabel);
  return `${some}${tie} The chance of a win, from the cards seen so far:`.trim();
}
