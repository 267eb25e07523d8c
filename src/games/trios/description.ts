import { DECK_SIZE } from '../../cards/card.js';
import { counted, listed } from '../../util/words.js';
import type { RulesSection } from '../game.js';
import type { TrioRules } from '../rules.js';
import { placesInWords } from './words.js';

export function describeTrios(rules: TrioRules): RulesSection[] {
  const hand = DECK_SIZE - rules.piles * rules.openingRounds;
  const choosing =
    rules.choice === 'free'
      ? 'If several are open, you choose.'
      : `If several are open, take the first in this order: ${placesInWords(rules, 'and')}.`;
  const pickUp =
    rules.pickUp === 'bottom-first'
      ? 'bottom cards first, then top cards'
      : 'in the order they lay in the pile';
  return [
    {
      title: 'The deal',
      text: `Each of ${counted(rules.piles, 'pile')} starts with ${counted(rules.openingRounds, 'card')}, face up. The other ${hand} are the hand. A pile's top is its oldest card, and new cards go on its bottom.`,
    },
    {
      title: 'A trio',
      text: `A trio is three cards from the ends of one pile that add up to ${listed(rules.totals, 'or')}: ${placesInWords(rules, 'or')}. An ace counts 1. Jacks, queens and kings count 10.`,
    },
    {
      title: 'Playing',
      text: `Go round the piles from left to right. Deal a card to each, then take trios from that pile for as long as it holds one. ${choosing} If the next pile is just three cards and they are a trio, take it instead of dealing.`,
    },
    {
      title: 'The hand',
      text: `A trio goes under the hand, and its cards come out again ${pickUp}. A cleared pile is never refilled.`,
    },
    {
      title: 'Winning',
      text: `Clear every pile to win. The game is lost when the hand is empty and no trio is open, and endless when it goes round in a circle with nothing to choose. ${missInWords(rules)}`,
    },
  ];
}

function missInWords(rules: TrioRules): string {
  if (rules.choice === 'fixed') return 'A trio may not be passed over.';
  return rules.missForfeits
    ? 'If you miss a trio you may play on, but you cannot win.'
    : 'You may pass over a trio and still win.';
}
