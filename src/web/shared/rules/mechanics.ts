import type { MechanicName, Rules, RulesOf } from '../../../games/rules.js';
import { COLUMNS_LOOK } from './columns.js';
import { GRID_LOOK } from './grid.js';
import type { Look } from './presentation.js';
import { PYRAMID_LOOK } from './pyramid.js';
import { TRIOS_LOOK } from './trios.js';

const LOOKS: { readonly [Name in MechanicName]: Look<RulesOf<Name>> } = {
  trios: TRIOS_LOOK,
  columns: COLUMNS_LOOK,
  pyramid: PYRAMID_LOOK,
  grid: GRID_LOOK,
};

export const lookOf = (rules: Rules): Look<Rules> => LOOKS[rules.mechanic] as unknown as Look<Rules>;
