import type { Deck } from '../../src/cards/card.js';
import { findEntry } from '../../src/games/catalogue.js';
import type { TrioRules } from '../../src/games/rules.js';
import { DEFAULT_BUDGET } from '../../src/games/solver.js';
import { TrioExpert } from '../../src/games/trios/expert.js';
import { createJudge, type DealJudge } from '../../src/odds/count.js';
import { createPlayer } from '../../src/odds/players.js';
import { indexes } from '../../src/util/lists.js';
import { runToEnd } from '../../src/util/task.js';
import { type Job, type Measurement, readFigures } from './figures.js';
import { runHouseOdds, runOdds } from './players.js';
import { type Example, judgeBy, loadExample, type Strategies, tallyRange } from './studies.js';

const { overlooking } = await loadExample<{ overlooking(oneIn: number): Example }>('forgetful');
const { lookingAhead } = await loadExample<{ lookingAhead(cards: number): Example }>('look-ahead');
export const { RULES_OF_THUMB, following } = await loadExample<{
  RULES_OF_THUMB: Strategies;
  following(measures: unknown): Example;
}>('rule-of-thumb');

const GAME = '10-20-30';
const rules = findEntry(GAME).rules as TrioRules;
const expert = new TrioExpert(rules);

const study = (name: string, range: string, measure: Job['measure']): Job => ({
  section: 'studies',
  game: GAME,
  name,
  range,
  measure,
});

/** A player overlooks one trio in this many. */
export const LAPSES: readonly number[] = [100, 50, 20, 10];
export const lapseName = (oneIn: number): string => `Habit, overlooking 1 trio in ${oneIn}`;

/** A miss forfeits the win, so only the deals that habit wins need playing again. */
function forgetful(oneIn: number): DealJudge {
  const judge = judgeBy(expert, overlooking(oneIn));
  return (deck) => ({
    result: expert.playOut(deck).outcome === 'won' ? judge(deck).result : 'lost',
    score: 0,
  });
}

/** Each trio of a win is a chance to miss, so the lengths of the wins give the win rate at every accuracy. */
export function winsByLength(range: string): Measurement {
  const habit = createPlayer(expert, 'habit');
  const lengths: number[] = [];
  const tally = tallyRange(range, (deck) => {
    if (expert.playOut(deck).outcome !== 'won') return { result: 'lost', score: 0 };
    const { moves } = runToEnd(habit.play(deck, DEFAULT_BUDGET));
    lengths.push(moves.filter((move) => move !== 'deal').length);
    return { result: 'won', score: 0 };
  });
  const winsByTrios = indexes(Math.max(0, ...lengths) + 1).map(() => 0);
  for (const length of lengths) winsByTrios[length]++;
  return { ...tally, winsByTrios };
}

/** Cards ahead, and deals. A longer look takes longer, and its gain shows in fewer deals. */
export const LOOKS: readonly (readonly [number, number])[] = [
  [7, 40_000],
  [14, 20_000],
  [31, 10_000],
  [100, 2_000],
];
export const lookName = (cards: number): string => `Looking ${cards} cards ahead`;

export const PILE_COUNTS: readonly number[] = indexes(8).map((index) => index + 3);
export const pilesName = (piles: number, player: string): string => `${piles} piles, ${player}`;
export const pileOrderName = (player: string): string => `Pile order, ${player}`;
export const inBothOrdersName = (player: string): string =>
  `Pile order, ${player}, of the deals won bottom first`;

const IN_PILE_ORDER: TrioRules = { ...rules, pickUp: 'pile-order' };

/** `builtIn` are the numbers of piles whose figure is taken from a built-in game. */
function houseJobs(player: string, pileRange: string, builtIn: readonly number[]): Job[] {
  const usual = createJudge(expert, player, DEFAULT_BUDGET);
  const changed = createJudge(new TrioExpert(IN_PILE_ORDER), player, DEFAULT_BUDGET);
  return [
    study(pileOrderName(player), '1-1000000', (range) => runHouseOdds(IN_PILE_ORDER, range, player)),
    study(inBothOrdersName(player), '1-1000000', (range) =>
      tallyRange(range, changed, (deck: Deck) => usual(deck).result === 'won'),
    ),
    ...PILE_COUNTS.filter((piles) => !builtIn.includes(piles)).map((piles) =>
      study(pilesName(piles, player), pileRange, (range) => runHouseOdds({ ...rules, piles }, range, player)),
    ),
  ];
}

export function bestRuleOfThumb(figures = readFigures()): string {
  const wins = (name: string): number => figures.studies[GAME][name].won;
  return Object.keys(RULES_OF_THUMB).reduce((best, name) => (wins(name) > wins(best) ? name : best));
}

const TRIAL_DEALS = '1-1000000';
const FRESH_DEALS = '20000001-25000000';
export const HABIT_ON_TRIAL = 'Habit, on the deals of the trial';
export const HABIT_AFRESH = 'Habit, on fresh deals';
export const BEST_AFRESH = 'The best rule, on fresh deals';

export const TRIO_JOBS: readonly Job[] = [
  study('Habit, by the trios in a win', '1-1000000', winsByLength),
  ...LAPSES.map((oneIn) =>
    study(lapseName(oneIn), '1-1000000', (range) => tallyRange(range, forgetful(oneIn))),
  ),
  // The page's sheet on how to win shows habit on four piles from this study.
  ...houseJobs('habit', '1-1000000', [7]),
  ...houseJobs('perfect', '1-100000', [4, 7]),
  study(HABIT_ON_TRIAL, TRIAL_DEALS, (range) => runOdds(GAME, range, 'habit')),
  ...Object.entries(RULES_OF_THUMB).map(([name, rule]) =>
    study(name, TRIAL_DEALS, (range) => tallyRange(range, judgeBy(expert, following(rule)))),
  ),
  ...LOOKS.map(([cards, deals]) =>
    study(lookName(cards), `1-${deals}`, (range) => tallyRange(range, judgeBy(expert, lookingAhead(cards)))),
  ),
  study(HABIT_AFRESH, FRESH_DEALS, (range) => runOdds(GAME, range, 'habit')),
  study(BEST_AFRESH, FRESH_DEALS, (range) =>
    tallyRange(range, judgeBy(expert, following(RULES_OF_THUMB[bestRuleOfThumb()]))),
  ),
];
