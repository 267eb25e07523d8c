import type { RulesSection } from '../game.js';
import type { PyramidRules } from '../rules.js';

export function describePyramid(rules: PyramidRules): RulesSection[] {
  const tops = rules.stockInPlay
    ? 'So are the top of the stock, which lies face up, and the top of the waste.'
    : 'So is the top of the waste, but not the stock.';
  const cover = rules.pairsWithCover
    ? 'A card may pair with a free card that is the only one covering it.'
    : 'A card never pairs with one that covers it.';
  const goal = rules.goal === 'pyramid' ? 'Clear the pyramid to win' : 'Take all 52 cards to win';
  return [
    {
      title: 'The deal',
      text: `28 cards lie face up in a pyramid of seven rows, and the other 24 are the stock. A card that nothing covers is free. ${tops}`,
    },
    {
      title: 'A pair',
      text: `Take away two free cards that add up to 13, or a king alone. An ace counts 1, a jack 11 and a queen 12. ${cover}`,
    },
    { title: 'The stock', text: `Deal moves the stock's top card to the waste. ${passesInWords(rules)}` },
    { title: 'Winning', text: `${goal}. The game is lost when no move is left.` },
  ];
}

function passesInWords({ passes }: PyramidRules): string {
  if (passes === 1) return 'You go through the stock only once.';
  const limit =
    passes === 'unlimited'
      ? 'You may do so for as long as another pass would bring something to take.'
      : `You may go through the stock ${passes} times.`;
  return `When the stock is empty, Redeal turns the waste back into it, in the same order. ${limit}`;
}
