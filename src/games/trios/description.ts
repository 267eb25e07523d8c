import { DECK_SIZE } from '../../cards/card.js';
import { counted, listed } from '../../util/words.js';
import type { RulesSection } from '../game.js';
import type { TrioRules } from '../rules.js';
import { placesInWords } from './words.js';

export function describeTrios(rules: TrioRules): RulesSection[] {
  const isRow = rules.piles === 1;
  const hand = `The other ${DECK_SIZE - rules.piles * rules.openingRounds} are the hand.`;
  const opening = `starts with ${counted(rules.openingRounds, 'card')}, face up.`;
  const choosing =
    rules.choice === 'free'
      ? 'If several are open, you choose.'
      : `If several are open, take the first in this order: ${placesInWords(rules, 'and')}.`;
  return [
    {
      title: 'The deal',
      text: isRow
        ? `The row ${opening} ${hand} New cards go on the end of the row, so its first card is its oldest.`
        : `Each of ${counted(rules.piles, 'pile')} ${opening} ${hand} A pile's top is its oldest card, and new cards go on its bottom.`,
    },
    {
      title: 'A trio',
      text: `A trio is three cards from the ends of ${isRow ? 'the row' : 'one pile'} that add up to ${listed(rules.totals, 'or')}: ${placesInWords(rules, 'or')}. An ace counts 1. Jacks, queens and kings count 10.`,
    },
    {
      title: 'Playing',
      text: isRow
        ? `Deal one card at a time, and take trios as they come. Taking one may open another. ${choosing}`
        : `Go round the piles from left to right. Deal a card to each, then take trios from that pile for as long as it holds one. ${choosing} If the next pile is just three cards and they are a trio, take it instead of dealing.`,
    },
    ...(rules.taken === 'discarded' ? withDiscards(rules) : withTriosUnder(rules)),
  ];
}

function withTriosUnder(rules: TrioRules): RulesSection[] {
  const isRow = rules.piles === 1;
  const newestFirst = isRow ? "with those from the row's end first" : 'bottom cards first, then top cards';
  const pickUp =
    rules.pickUp === 'bottom-first' ? newestFirst : `in the order they lay in the ${isRow ? 'row' : 'pile'}`;
  return [
    {
      title: 'The hand',
      text: `A trio goes under the hand, and its cards come out again ${pickUp}.${isRow ? '' : ' A cleared pile is never refilled.'}`,
    },
    {
      title: 'Winning',
      text: `Clear ${isRow ? 'the row' : 'every pile'} to win. The game is lost when the hand is empty and no trio is open, and endless when it goes round in a circle with nothing to choose. ${passingInWords(rules)}`,
    },
  ];
}

function withDiscards(rules: TrioRules): RulesSection[] {
  const emptied =
    rules.piles === 1
      ? 'If the row runs empty, deal on.'
      : 'A pile that runs empty is cleared, unless it is the only one left.';
  return [
    { title: 'Discarding', text: `A trio leaves the game for good. ${emptied} ${passingInWords(rules)}` },
    {
      title: 'Winning',
      text: 'You win when the hand is empty and one card is left. The game is lost when the hand is empty, more cards are left and no trio is open.',
    },
  ];
}

function passingInWords(rules: TrioRules): string {
  if (rules.choice === 'fixed') return 'A trio may not be passed over.';
  return rules.missForfeits
    ? 'If you miss a trio you may play on, but you cannot win.'
    : 'You may pass over a trio and still win.';
}
