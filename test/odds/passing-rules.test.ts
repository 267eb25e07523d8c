import { expect, test } from 'vitest';
import { PASSING_RULES } from '../../scripts/odds/decade.js';
import { leftByRule, rateRules } from '../../scripts/odds/passing-rules.js';
import { numberedDeck } from '../../src/cards/deals.js';
import { expertOf, firstDeals } from '../support/experts.js';

const decks = firstDeals(3000).map((deal) => numberedDeck('', deal));
const expert = expertOf('decade');
const [KEEP_THE_LAST_TEN] = Object.values(PASSING_RULES);

test('a rule that never passes is habit', () => {
  const never = { 'the hand has at most 1 cards': true, 'the hand has at most 2 cards': false };
  for (const deck of decks.slice(0, 300))
    expect(52 - leftByRule(deck, never)).toBe(expert.playOut(deck).score);
});

test('keeping the last ten wins every deal that habit wins, and more', () => {
  const byHabit = decks.filter((deck) => expert.playOut(deck).outcome === 'won');
  const byRule = decks.filter((deck) => leftByRule(deck, KEEP_THE_LAST_TEN) === 1);
  expect(byRule).toEqual(expect.arrayContaining(byHabit));
  expect(byRule.length).toBeGreaterThan(byHabit.length);
});

test('the search finds that passing the last three loses, and that keeping the last ten gains', () => {
  const rated = rateRules(decks.slice(0, 600));
  const gainOf = (wanted) => rated.find(({ rule }) => JSON.stringify(rule) === JSON.stringify(wanted)).gain;
  expect(gainOf(KEEP_THE_LAST_TEN)).toBeGreaterThan(0);
  expect(gainOf({ 'it is the last three': true })).toBeLessThan(0);
});
