import { DECK_SIZE, rankLabel, rankPlural } from '../../cards/card.js';
import { capitalised, counted, listed, sentences } from '../../util/words.js';
import type { RulesSection } from '../game.js';
import { valuesInWords } from '../judging.js';
import type { GridRules } from '../rules.js';
import { Groups } from './groups.js';
import { notAddedWarning, setName } from './words.js';

export function describeGrid(rules: GridRules): RulesSection[] {
  const sets = `The other cards leave only in sets: ${listed(rules.sets.map(setName), 'or')}.`;
  return [
    {
      title: 'The deal',
      text: `${counted(rules.places, 'card')} lie face up, and the other ${DECK_SIZE - rules.places} are the stock.`,
    },
    { title: 'A group', text: sumsInWords(rules, new Groups(rules)) },
    ...(rules.sets.length > 0 ? [{ title: 'A set', text: sets }] : []),
    { title: 'Playing', text: 'Take away a group, and its gaps are refilled from the stock at once.' },
    { title: 'Winning', text: 'Take all 52 cards to win. The game is lost when no group is on the table.' },
  ];
}

function sumsInWords(rules: GridRules, groups: Groups): string {
  const { total, groupSize } = rules;
  const { adding } = groups;
  const size = groupSize === 'any' ? 'any number of' : groupSize === 2 ? 'two' : `up to ${groupSize}`;
  const isRun = adding.length > 2 && adding.length === adding[adding.length - 1] - adding[0] + 1;
  const ranks = isRun
    ? `${rankLabel(adding[0])} to ${rankLabel(adding[adding.length - 1])}`
    : listed(adding.map(rankLabel));
  return sentences(
    `Take ${size} cards that add up to ${total}, in any suits, using ${ranks}.`,
    notAddedWarning(rules, groups),
    valuesInWords(adding),
    adding.includes(total) ? `${capitalised(rankPlural(total))} leave alone.` : '',
  );
}
