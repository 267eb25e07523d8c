// Finds the deals that a new player gets at once, the gentlest first. They are easy, in a game that has easy deals.
import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { numberedDeck } from '../src/cards/deals.js';
import { findDeal, isEasy } from '../src/coach/difficulty.js';
import { FIRST_DEAL_TAPS, Newcomer } from '../src/coach/gentle-deals.js';
import { CATALOGUE } from '../src/games/catalogue.js';
import type { Expert } from '../src/games/expert.js';
import { createExpert } from '../src/games/experts.js';
import { indexes } from '../src/util/lists.js';
import { Random } from '../src/util/random.js';
import { runToEnd } from '../src/util/task.js';
import { followHints } from '../test/support/follow-hints.js';

const FILE = 'src/web/features/play/first-deals.json';
const DEALS_A_GAME = 12;
const FROM = 100_001;
/** Gentle deals of Twelves are so rare that six digits hold too few. */
const LAST = 25_000_000;
const MOST_COMPARED = 1000;
const GAMES = 300;

function gentlest(expert: Expert, mustBeEasy: boolean): number[] {
  const { game } = expert;
  const newcomer = new Newcomer(game);
  const found: { number: number; wins: number }[] = [];
  let sure = 0;
  for (let number = FROM; number <= LAST && sure < DEALS_A_GAME && found.length < MOST_COMPARED; number++) {
    const deck = numberedDeck('', number);
    if (!newcomer.findsGentle(deck) || (mustBeEasy && !runToEnd(isEasy(expert, deck)))) continue;
    // Where a hint may say to pass a trio over, it could lead a newcomer away from the sure win.
    if (game.passingIsPlay && game.status(followHints(expert, game.start(deck), {})) !== 'won') continue;
    const random = new Random(number);
    const wins = indexes(GAMES).filter(() => newcomer.winsInUnder(FIRST_DEAL_TAPS, deck, random)).length;
    found.push({ number, wins });
    if (wins === GAMES) sure++;
  }
  const best = found.sort((first, second) => second.wins - first.wins).slice(0, DEALS_A_GAME);
  console.log(`  quick wins in ${GAMES} games: ${best.map(({ wins }) => wins).join(' ')}`);
  return best.map(({ number }) => number);
}

const games = CATALOGUE.map(({ id, rules }) => {
  console.log(id);
  const expert = createExpert(rules);
  const hasEasy = !expert.game.isPureChance && runToEnd(findDeal(expert, 'easy', FROM)) !== null;
  return [id, { kind: hasEasy ? 'easy' : 'winnable', numbers: gentlest(expert, hasEasy) }];
});

writeFileSync(FILE, JSON.stringify(Object.fromEntries(games)));
execSync(`npx biome format --write ${FILE}`, { stdio: 'inherit' });
