import { COLUMNS } from './columns/mechanic.js';
import type { Game } from './game.js';
import { GRID } from './grid/mechanic.js';
import type { Layout } from './layout.js';
import type { Mechanic } from './mechanic.js';
import { PYRAMID } from './pyramid/mechanic.js';
import type { MechanicName, Rules, RulesOf } from './rules.js';
import { TRIOS } from './trios/mechanic.js';

const MECHANICS: { readonly [Name in MechanicName]: Mechanic<RulesOf<Name>> } = {
  trios: TRIOS,
  columns: COLUMNS,
  pyramid: PYRAMID,
  grid: GRID,
};

export const MECHANIC_NAMES = Object.keys(MECHANICS) as readonly MechanicName[];

export const mechanicNamed = (name: MechanicName): Mechanic => MECHANICS[name];

export const createGame = (rules: Rules): Game => mechanicNamed(rules.mechanic).createGame(rules);

export const layoutOf = (game: Game): Layout => mechanicNamed(game.rules.mechanic).layoutOf(game);
