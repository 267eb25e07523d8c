import { CATALOGUE, type Entry } from '../../src/games/catalogue.js';
import { STAGE_WORDS, STEPS } from '../../src/games/columns/method-words.js';
import { LAST_STAGE, STAGES } from '../../src/games/expert.js';
import { createGame } from '../../src/games/mechanics.js';
import { FAMILY_FORMS } from '../../src/games/trios/forms.js';
import { stageFigure } from '../../src/odds/stages.js';
import { RANKED_PLAYERS, standings, type WinCount } from '../../src/odds/standings.js';
import { estimate } from '../../src/odds/tally.js';
import { grouped } from '../../src/util/words.js';
import { FORM_PLAYERS, formName, PASSING_RULES } from './decade.js';
import type { Figure, Figures } from './figures.js';
import * as trios from './trios.js';
import { ADVICE, SIGNS } from './twelves.js';

export const MANUAL_PAGE = 'docs/reference/odds.md';

type Row = readonly (string | number)[];

const WINS = 10;
/** The 95% limits for the mean of a count of chance events, when the tenth has just come. */
const WINS_EXPECTED = [4.795, 17.085];
const WEEKS = 35 * 52.18;

/** `57.96% ± 0.03`. The margin is the wider side of the interval. */
function rate(figure: WinCount): string {
  const { rate: share, low, high } = estimate(figure);
  const margin = 100 * Math.max(share - low, high - share);
  const decimals = margin < 0.005 || (share > 0 && share < 0.0001) ? 3 : margin < 0.5 ? 2 : 1;
  return `${(100 * share).toFixed(decimals)}% ± ${margin.toFixed(decimals)}`;
}

const score = ({ totalScore, deals }: Figure): string => (totalScore / deals).toFixed(1);
const roughly = (count: number): string => grouped(Number(count.toPrecision(2)));

function ratesOf({ name, rules }: Entry, counts: Readonly<Record<string, Figure>>): Row {
  const shown = standings(createGame(rules), counts);
  const cells = RANKED_PLAYERS.map((player) => {
    const own = shown.find((each) => each.player === player);
    return own && (player === 'perfect' || !own.isBorrowed) ? rate(own.count) : 'as perfect';
  });
  return [name, ...cells];
}

function gamesForTenWins(player: string, { won, deals }: Figure): Row {
  const [games, low, high] = [WINS, ...WINS_EXPECTED].map((wins) => (wins * deals) / won);
  return [player, roughly(games), `${roughly(low)} to ${roughly(high)}`, roughly(games / WEEKS)];
}

/** Each table of the manual page, header first. */
export function tablesOf(figures: Figures): Readonly<Record<string, readonly Row[]>> {
  const { games, studies } = figures;
  const { twelves, '10-20-30': family } = games;
  const { twelves: advice, '10-20-30': tried } = studies;
  const { inventor } = figures.reported.twelves;
  const played = (name: string, figure: Figure): Row => [name, rate(figure), score(figure)];
  /** A built-in game has been measured on more deals than the study of piles, and one thing gets one figure. */
  const onPiles = (piles: number, player: 'habit' | 'perfect'): Figure => {
    const builtIn = { 4: games['10-20-30-four'], 7: family }[piles];
    return builtIn?.[player === 'habit' ? 'simple' : player] ?? tried[trios.pilesName(piles, player)];
  };
  const header = ['Game', 'Random', 'Ordinary', 'Fair', 'Perfect'];
  return {
    rates: [header, ...CATALOGUE.map((entry) => ratesOf(entry, games[entry.id]))],
    ranges: [
      [...header, 'Unknown'],
      ...CATALOGUE.map(({ id }) => [
        `\`${id}\``,
        ...RANKED_PLAYERS.map((player) => games[id][player].range),
        RANKED_PLAYERS.reduce((count, player) => count + games[id][player].unknown, 0),
      ]),
    ],
    advice: [
      ['Player', 'Wins', 'Mean score'],
      played('`random`', twelves.random),
      played('Play from the tall columns: `even`', twelves.simple),
      ...Object.keys(ADVICE).map((name) => played(name, advice[name])),
      [
        `The inventor, over ${inventor.games} games`,
        `${inventor.leastPercent} to ${inventor.mostPercent}%`,
        inventor.meanScore,
      ],
      // `perfect` keeps no score, and `fair` wins the same deals.
      ['Perfect play, then `even` where no win is left', rate(twelves.perfect), score(twelves.fair)],
    ],
    method: [
      ['Stage', 'Player', 'Wins', 'Checks a game'],
      ...STAGES.map((stage) => {
        const figure = advice[stageFigure(stage)];
        return [
          `${stage}. ${STAGE_WORDS[stage].title}`,
          stage === LAST_STAGE ? '`method`' : `\`method-${stage}\``,
          rate(figure),
          Math.round((figure.checks ?? 0) / figure.deals),
        ];
      }),
    ],
    steps: [
      ['Stage', 'Step', 'Does'],
      ...STAGES.flatMap((stage) =>
        STAGE_WORDS[stage].steps.map((id) => [stage, STEPS[id].title, STEPS[id].text]),
      ),
    ],
    signs: [
      ['Deals with', 'Of 100,000', 'Can be won'],
      ...Object.keys(SIGNS).map((name) => [name, grouped(advice[name].deals), rate(advice[name])]),
    ],
    forms: [
      ['Form', 'Ordinary', 'Fair', 'Perfect'],
      ...CATALOGUE.filter(({ rules }) => rules.mechanic === 'trios').map((entry) =>
        ratesOf(entry, games[entry.id]).toSpliced(1, 1),
      ),
      ...FAMILY_FORMS.map(({ name }) => [
        name,
        ...Object.keys(FORM_PLAYERS).map((player) => rate(tried[formName(name, player)])),
      ]),
    ],
    passing: [
      ['Pass a trio over when', 'Wins'],
      ['Never: habit', rate(games.decade.simple)],
      ...Object.keys(PASSING_RULES).map((name) => [name, rate(studies.decade[name])]),
      ['The fair player would', rate(games.decade.fair)],
    ],
    'ten wins': [
      ['Player', 'Wins', 'Games for ten wins', '95% range', 'Games a week'],
      ...[
        ['Habit, never missing', family.simple] as const,
        ...trios.LAPSES.map(trios.lapseName).map((name) => [name, tried[name]] as const),
      ].map(([name, figure]) => gamesForTenWins(name, figure).toSpliced(1, 0, rate(figure))),
    ],
    'pick-up': [
      ['Player', 'Bottom cards first', 'Pile order', 'Wins that survive the change'],
      ...[['habit', family.simple] as const, ['perfect', family.perfect] as const].map(([player, usual]) => [
        `\`${player}\``,
        rate(usual),
        rate(tried[trios.pileOrderName(player)]),
        rate(tried[trios.inBothOrdersName(player)]),
      ]),
    ],
    piles: [
      ['Piles', '`habit`', '`perfect`'],
      ...trios.PILE_COUNTS.map((piles) => [
        piles,
        rate(onPiles(piles, 'habit')),
        rate(onPiles(piles, 'perfect')),
      ]),
    ],
    thumb: [
      ['Choose the trio by', 'Wins'],
      ['Habit', rate(tried[trios.HABIT_ON_TRIAL])],
      ...Object.keys(trios.RULES_OF_THUMB).map((name) => [name, rate(tried[name])]),
    ],
    'look-ahead': [
      ['Cards ahead', 'Wins', 'Deals'],
      ['None: habit', rate(family.simple), family.simple.range],
      ...trios.LOOKS.map(([cards]) => {
        const figure = tried[trios.lookName(cards)];
        return [cards, rate(figure), figure.range];
      }),
    ],
    afresh: [
      [`Deals ${tried[trios.BEST_AFRESH].range}`, 'Wins'],
      ['Habit', rate(tried[trios.HABIT_AFRESH])],
      [trios.bestRuleOfThumb(figures), rate(tried[trios.BEST_AFRESH])],
    ],
  };
}

/** Rewrites the table under each `<!-- table: NAME -->`. */
export function withTables(page: string, figures: Figures): string {
  const tables = tablesOf(figures);
  return page.replace(/(<!-- table: (.+) -->)\n(?:\n(?:\|.*\n)+)?/g, (_, marker: string, name: string) => {
    const [header, ...rows] = tables[name];
    const lines = [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |\n`);
    return `${marker}\n\n${lines.join('')}`;
  });
}
