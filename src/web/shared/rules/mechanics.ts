import type { MechanicName, Rules, RulesOf } from '../../../games/rules.js';
import { COLUMNS } from './columns.js';
import { GRID } from './grid.js';
import type { Presentation } from './presentation.js';
import { PYRAMID } from './pyramid.js';
import { TRIOS } from './trios.js';

const PRESENTATIONS: { readonly [Name in MechanicName]: Presentation<RulesOf<Name>> } = {
  trios: TRIOS,
  columns: COLUMNS,
  pyramid: PYRAMID,
  grid: GRID,
};

export const presentationOf = (rules: Rules): Presentation<Rules> =>
  PRESENTATIONS[rules.mechanic] as unknown as Presentation<Rules>;
