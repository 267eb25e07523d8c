import { expect, test } from 'vitest';
import { numberedDeck } from '../../src/cards/deals.js';
import { crossCheck } from '../support/cross-check.js';
import { firstDeals } from '../support/experts.js';
import { sampled } from '../support/properties.js';
import { MECHANICS } from '../support/random-rules.js';

// Trios that forgive a miss take a second or two each, and discards from several piles are seldom won.
const RULE_SETS_TRIED = { trios: 36, 'discarded trios': 90 };

test.each(MECHANICS)('under random rules of %s, every shortcut agrees with a plain search', (mechanic) => {
  const verdicts = firstDeals(sampled(RULE_SETS_TRIED[mechanic] ?? 48)).flatMap((deal) =>
    crossCheck(mechanic, numberedDeck('', deal)),
  );
  for (const verdict of ['winnable', 'unwinnable'])
    expect(verdicts.filter((each) => each === verdict).length, verdict).toBeGreaterThanOrEqual(4);
});
