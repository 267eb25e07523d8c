import { type Signal, signal } from '@preact/signals';
import { type Chance, isGuesswork, levelWithBest, likeliest } from '../../../coach/chances.js';
import { type Hint, MOST_MOVES_RATED, type Rating } from '../../../coach/hint.js';
import { chanceHeading, chanceInWords, choiceLabel } from '../../../coach/words.js';
import { hasSecrets } from '../../../games/filling.js';
import { carefulMoves } from '../../../games/judging.js';
import { type Move, sameMove } from '../../../games/move.js';
import type { Verdict } from '../../../games/solver.js';
import { capitalised, counted, grouped, listed, sentences } from '../../../util/words.js';
import { type Message, type MessageAction, recordOf, type TableState } from '../../session/mode.js';
import { takesShown } from '../../table/input/passing.js';
import { forfeitingMiss } from '../game-end/misses.js';
import type { Page } from '../page.js';
import { type Known, recall, rememberLoss, rememberMoves } from './memory.js';
import { cardsToAskAbout, question } from './question.js';
import { stageHint } from './stage-hint.js';
import { takeBackTo } from './take-back.js';
import {
  pointTowards,
  shortLabel,
  showMove,
  showOutlook,
  tellMove,
  tellOutlook,
  tieAmong,
} from './verdicts.js';

export { showOutlook } from './verdicts.js';

interface Advice {
  readonly move: Move;
  /** Said before the move. */
  readonly caveat: string;
  /** Said after it. */
  readonly reason?: string;
  readonly chances?: readonly Chance[];
  /** It is proved to keep the win. */
  readonly isSafe?: boolean;
  readonly actions?: readonly MessageAction[];
  /** What a fair hint was made from. More may be known by the time that its move is shown. */
  readonly estimate?: readonly Chance[];
}

const GUESS = 'The coach could not work this out in time, so this is a guess.';
const GUESSES = 'The coach could not work these out in time, so they are guesses';
const TOLD_LOST = 'You have already been told that this game cannot be won.';
const KNOWN_SAFE = 'You already know a move that keeps the win.';
const MOST_CHANCES_TOLD = 3;
const LOOKING_BACK_MS = 800;

/** What the first press pointed towards. It holds only for that table, that choice about peeking, and that stage's word. */
interface Pointed {
  readonly about: TableState;
  readonly peek: boolean;
  readonly staged: string | undefined;
  readonly advice: Advice;
}

const createPointed = (): Signal<Pointed | undefined> => signal(undefined);

/** Where no choice matters, peeking would only give the ending away, and Coach has no switch for it. */
const mayPeek = ({ settings, table }: Page): boolean => settings.value.peek && !table.value.game.isPureChance;

/** The first press points, and the second shows the move. Where the table has pointed already, one is enough. */
export async function giveHint(page: Page): Promise<void> {
  if (page.status.value !== 'playing') return showOutlook(page);
  const peek = mayPeek(page);
  const pointed = page.stateOf(createPointed).value;
  if (
    pointed?.about === page.table.value &&
    pointed.peek === peek &&
    pointed.staged === stageHint(page)?.caveat
  )
    return reveal(page, pointed.advice);
  const advice = await advise(page, peek);
  if (!advice) return;
  if (takesShown(page).length > 0) return reveal(page, advice);
  const { text, marks } = pointTowards(page, advice.move);
  page.messages.say({ text: `${advice.caveat} ${text}`, marks, actions: advice.actions });
}

async function peekAtHint(page: Page): Promise<void> {
  const advice = await advise(page, true);
  if (advice) reveal(page, advice);
}

function reveal(page: Page, advice: Advice): void {
  const {
    move,
    chances,
    caveat,
    reason = '',
    actions,
  } = advice.estimate ? fairAdvice(page, advice.estimate) : advice;
  const { text, marks } = tellMove(page, move);
  if (advice.isSafe) rememberMoves(page, [{ move, verdict: 'winnable' }]);
  page.messages.say({
    text: `${caveat} ${text} ${chances ? chancesInWords(page, move, chances) : reason}`,
    marks,
    actions,
  });
}

async function advise(page: Page, peek: boolean): Promise<Advice | undefined> {
  const about = page.table.value;
  const staged = stageHint(page);
  const advice = staged && !staged.isRuledOut ? staged : await coachsAdvice(page, peek, staged?.caveat);
  if (!advice) return undefined;
  // The advice may itself have told the player that the game is lost.
  page.stateOf(createPointed).value = { about, peek: mayPeek(page), staged: stageHint(page)?.caveat, advice };
  return advice;
}

async function coachsAdvice(page: Page, peek: boolean, lead = ''): Promise<Advice | undefined> {
  const hint = await question(page, 'hint', cardsToAskAbout(page), peek);
  if (!hint?.move) return undefined;
  if (hint.chances) return fairAdvice(page, hint.chances);
  const advice = await exactAdvice(page, hint.move, hint, peek);
  return advice && { ...advice, caveat: sentences(lead, advice.caveat) };
}

/** It goes by the cards seen so far, and by whatever the player knows already. */
function fairAdvice(page: Page, estimate: readonly Chance[]): Advice {
  const fair = { estimate, actions: [{ label: 'Peek', run: () => peekAtHint(page) }] };
  const known = recall(page);
  const knownAs = (kind: Known | undefined): Chance[] =>
    estimate.filter(({ move }) => known.of(move) === kind);
  const [safe, open, told, tried] = (['winnable', undefined, 'unwinnable', 'dead-end'] as const).map(knownAs);
  if (safe.length > 0) return { ...fair, move: likeliest(safe), caveat: KNOWN_SAFE };
  if (open.length === 0)
    return {
      ...fair,
      move: likeliest(estimate),
      caveat: known.isLost ? TOLD_LOST : 'You already know that every choice here loses.',
    };
  const named = (losers: Chance[]): string =>
    listed(
      losers.map(({ move }) => choiceLabel(page.table.value.game, move)),
      'or',
    );
  const caveat = sentences(
    told.length > 0 ? `You have already been told that ${named(told)} loses here.` : '',
    tried.length > 0 ? `You have found that ${named(tried)} is a dead end.` : '',
  );
  return { ...fair, move: likeliest(open), caveat, chances: open.length > 1 ? open : undefined };
}

async function exactAdvice(
  page: Page,
  move: Move,
  { verdict, bestScore, reason }: Hint,
  peek: boolean,
): Promise<Advice | undefined> {
  const { game } = page.table.value;
  const isSecret = hasSecrets(page.view.value);
  const peeking = peek && isSecret ? 'Peeking at the unseen cards:' : '';
  if (verdict === 'winnable') return { move, reason, caveat: peeking, isSafe: true };
  if (verdict === 'unknown') return guessAdvice(page, move);
  if (verdict === null) return { move, caveat: recall(page).isLost ? TOLD_LOST : peeking };
  // Whether the deal was winnable before the miss is the unseen cards' secret.
  const miss = !peek && isSecret && forfeitingMiss(page.table.value);
  if (miss) {
    const caveat = `A ${game.takeName} was missed, so this game cannot be won.`;
    return { move, caveat, actions: [takeBackTo(page, miss.at)] };
  }
  const loss = await lossInWords(page);
  if (!loss) return undefined;
  rememberLoss(page, recordOf(page.table.value));
  const best = bestScore ? ` The best you can clear is ${counted(bestScore, game.scoring.unit)}.` : '';
  return { move, caveat: `${peeking} ${loss.text}${best}`, actions: loss.actions };
}

/** What the player knows comes before a guess. */
function guessAdvice(page: Page, move: Move): Advice {
  const known = recall(page);
  if (known.isLost) return { move, caveat: TOLD_LOST };
  const moves = [move, ...carefulMoves(page.table.value.game, page.position.value)];
  const safe = moves.find((each) => known.of(each) === 'winnable');
  return safe
    ? { move: safe, caveat: KNOWN_SAFE }
    : { move: moves.find((each) => !known.of(each)) ?? move, caveat: GUESS };
}

/** Under hard rules it can take long to find when the game was lost, and the hint does not wait for that. */
async function lossInWords(page: Page): Promise<Message | undefined> {
  const text = 'This game cannot be won.';
  const late = new Promise<'late'>((resolve) => setTimeout(resolve, LOOKING_BACK_MS, 'late'));
  const outlook = await Promise.race([question(page, 'outlook', cardsToAskAbout(page)), late]);
  if (outlook === 'late') return { text, actions: [{ label: 'Since when?', run: () => showOutlook(page) }] };
  return outlook && (outlook.kind === 'unknown' ? { text } : tellOutlook(page, outlook));
}

function chancesInWords(page: Page, best: Move, chances: readonly Chance[]): string {
  if (isGuesswork(chances)) return GUESS;
  const lead = sentences(tieAmong(page, chances), chanceHeading(page.table.value.game, chances));
  const level = levelWithBest(chances);
  if (level.length === chances.length) return `${lead} ${chanceInWords(level[0].chance)}.`;
  const each = chances
    .toSorted((first, second) => (second.chance ?? -1) - (first.chance ?? -1))
    .slice(0, MOST_CHANCES_TOLD)
    .map(
      ({ move, chance }) =>
        `${sameMove(move, best) ? 'this way' : shortLabel(page, move)} ${chanceInWords(chance)}`,
    );
  return `${lead} ${each.join('; ')}.`;
}

const VERDICTS: Readonly<Record<Verdict | Known, Pick<MessageAction, 'label' | 'tone'>>> = {
  winnable: { label: '✓ safe', tone: 'good' },
  unwinnable: { label: '✗ fatal', tone: 'bad' },
  'dead-end': { label: '✗ a dead end', tone: 'bad' },
  unknown: { label: 'not known' },
};

type KnownRating = Rating | { readonly move: Move; readonly verdict: Known };

/** Lists every open move with its rating. Tapping one lights its cards. */
export async function rateEveryMove(page: Page): Promise<void> {
  const found = await question(page, 'ratings', cardsToAskAbout(page), mayPeek(page));
  if (!found) return;
  rememberMoves(
    page,
    found.filter((rating) => 'verdict' in rating),
  );
  const ratings = withWhatIsKnown(page, found);
  const actions = ratings.map((rating): MessageAction => {
    const { label, tone } =
      'verdict' in rating
        ? VERDICTS[rating.verdict]
        : { label: chanceInWords(rating.chance), tone: undefined };
    const { marks } = showMove(rating.move, tone === 'bad' ? 'wrong' : 'play');
    return {
      label: `${capitalised(shortLabel(page, rating.move))} ${label}`,
      tone,
      run: () => page.messages.say({ ...list, marks }),
    };
  });
  const list: Message = { text: headline(page, ratings), actions };
  page.messages.say(list);
}

/** What the player knows takes the place of an estimate, or of a verdict that was not found. */
function withWhatIsKnown(page: Page, ratings: readonly Rating[]): KnownRating[] {
  const known = recall(page);
  return ratings.map((rating) => {
    const verdict = 'verdict' in rating && rating.verdict !== 'unknown' ? undefined : known.of(rating.move);
    return verdict ? { move: rating.move, verdict } : rating;
  });
}

function headline(page: Page, ratings: readonly KnownRating[]): string {
  if (ratings.length === 0) return 'No move is open.';
  const open = page.table.value.game.moves(page.position.value).length;
  const some = open > MOST_MOVES_RATED ? `${ratings.length} of ${grouped(open)} moves, no two alike. ` : '';
  const chances = ratings.filter((rating) => 'chance' in rating);
  if (chances.length === 0) return `${some}Tap a move to see its cards.`;
  if (isGuesswork(chances)) return `${some}${GUESSES} at the chance of a win:`;
  // A tie speaks of all the choices, and some of them are known.
  const tie = chances.length < ratings.length ? '' : tieAmong(page, chances);
  const heading =
    chances[0].margin === undefined
      ? 'The chance of a win, from the cards seen so far:'
      : chanceHeading(page.table.value.game, chances);
  return `${some}${sentences(tie, heading)}`;
}
