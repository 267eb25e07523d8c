// Looks for a rule of thumb for Decade. The odds script measures the best of them on other deals.
import { decksIn, parseRange, sizeOf } from '../src/cards/deals.js';
import { grouped } from '../src/util/words.js';
import { COUNTED_SIGNS, type RatedRule, rateRules } from './odds/passing-rules.js';

const RANGE = parseRange('5000001-6000000');
const SHOWN = 3;

function print(title: string, rules: readonly RatedRule[]): void {
  console.log(title);
  for (const { rule, gain } of rules.slice(0, SHOWN))
    console.log(`  ${((100 * gain) / sizeOf(RANGE)).toFixed(3)} points: pass when ${JSON.stringify(rule)}`);
}

const rules = rateRules(decksIn(RANGE));
print(`The best of ${grouped(rules.length)} rules`, rules);
print(
  'The best that count no cards',
  rules.filter(({ rule }) => Object.keys(rule).every((sign) => !(sign in COUNTED_SIGNS))),
);
