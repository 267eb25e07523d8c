import { rankLabel } from '../../cards/card.js';
import { counted, listed, sentences } from '../../util/words.js';
import type { RulesSection } from '../game.js';
import { valuesInWords } from '../judging.js';
import type { ColumnRules } from '../rules.js';
import { type Kind, Pairing } from './pairs.js';

export function describeColumns(rules: ColumnRules): RulesSection[] {
  const spares = rules.spares > 0 ? `, with ${counted(rules.spares, 'spare')} left over` : '';
  return [
    {
      title: 'The deal',
      text: `All 52 cards lie face up in ${counted(rules.columns, 'column')}${spares}. The last card of each column is free${spares && ', and so is every spare'}.`,
    },
    { title: 'A pair', text: `${pairsInWords(new Pairing(rules))} Suits do not matter.` },
    {
      title: 'Playing',
      text: 'Take away two free cards that make a pair, which frees the cards under them. Nothing else moves, and gaps stay empty.',
    },
    { title: 'Winning', text: 'Clear the table to win. The game is lost when no pair is free.' },
  ];
}

function pairsInWords({ kinds, total }: Pairing): string {
  const named = (some: readonly Kind[]): string =>
    listed(some.map(([first, second]) => `${rankLabel(first)} with ${rankLabel(second)}`));
  if (total === null) return `The pairs are ${named(kinds)}.`;
  const adding = kinds.filter(([first, second]) => first + second === total);
  const others = kinds.filter((kind) => !adding.includes(kind));
  return sentences(
    `A pair adds up to ${total}: ${named(adding)}.`,
    valuesInWords(adding.flat()),
    others.length > 0 ? `${named(others)} ${others.length === 1 ? 'is a pair' : 'are pairs'} too.` : '',
  );
}
