import { describeColumns } from './columns/description.js';
import type { RulesSection } from './game.js';
import { describeGrid } from './grid/description.js';
import { describePyramid } from './pyramid/description.js';
import type { Rules } from './rules.js';
import { describeTrios } from './trios/description.js';

/** The rules in words. They are apart from `Game` so that a board can load without them. */
export function describeRules(rules: Rules): RulesSection[] {
  switch (rules.mechanic) {
    case 'trios':
      return describeTrios(rules);
    case 'columns':
      return describeColumns(rules);
    case 'pyramid':
      return describePyramid(rules);
    case 'grid':
      return describeGrid(rules);
  }
}
