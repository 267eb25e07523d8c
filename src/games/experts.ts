import { ColumnExpert } from './columns/expert.js';
import type { Expert } from './expert.js';
import { GridExpert } from './grid/expert.js';
import { PyramidExpert } from './pyramid/expert.js';
import type { MechanicName, Rules, RulesOf } from './rules.js';
import { TrioExpert } from './trios/expert.js';

const EXPERTS: { readonly [Name in MechanicName]: new (rules: RulesOf<Name>) => Expert } = {
  trios: TrioExpert,
  columns: ColumnExpert,
  pyramid: PyramidExpert,
  grid: GridExpert,
};

export function createExpert(rules: Rules): Expert {
  return expertOf(rules.mechanic, rules);
}

function expertOf<Name extends MechanicName>(name: Name, rules: RulesOf<Name>): Expert {
  return new EXPERTS[name](rules);
}
