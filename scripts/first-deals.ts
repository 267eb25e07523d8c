// Finds the deals that a new player gets at once: easy ones or, in a game that has none, winnable ones.
import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { type Difficulty, findDeal } from '../src/coach/difficulty.js';
import { CATALOGUE } from '../src/games/catalogue.js';
import { createExpert } from '../src/games/experts.js';
import { indexes } from '../src/util/lists.js';
import { runToEnd } from '../src/util/task.js';

const FILE = 'src/web/features/play/first-deals.json';
const DEALS_A_GAME = 12;
const APART = 70_001;

const games = CATALOGUE.map(({ id, rules }) => {
  const expert = createExpert(rules);
  const find = (kind: Difficulty, index: number): number | null =>
    runToEnd(findDeal(expert, kind, (index + 2) * APART));
  const kind = expert.game.isPureChance || find('easy', 0) === null ? 'winnable' : 'easy';
  return [id, { kind, numbers: indexes(DEALS_A_GAME).flatMap((index) => find(kind, index) ?? []) }];
});

writeFileSync(FILE, JSON.stringify(Object.fromEntries(games)));
execSync(`npx biome format --write ${FILE}`, { stdio: 'inherit' });
