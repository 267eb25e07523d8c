import { ColumnExpert } from './columns/expert.js';
import type { Expert } from './expert.js';
import { GridExpert } from './grid/expert.js';
import { PyramidExpert } from './pyramid/expert.js';
import type { Rules } from './rules.js';
import { DiscardExpert } from './trios/discards/expert.js';
import { isFreeRow, RowExpert } from './trios/discards/row-expert.js';
import { TrioExpert } from './trios/expert.js';

export function createExpert(rules: Rules): Expert {
  switch (rules.mechanic) {
    case 'trios':
      if (rules.taken !== 'discarded') return new TrioExpert(rules);
      return isFreeRow(rules) ? new RowExpert(rules) : new DiscardExpert(rules);
    case 'columns':
      return new ColumnExpert(rules);
    case 'pyramid':
      return new PyramidExpert(rules);
    case 'grid':
      return new GridExpert(rules);
  }
}
