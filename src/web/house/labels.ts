import type { RulesError } from '../../games/house/house-rules.js';
import type { Rules } from '../../games/rules.js';

type Labels<Some> = Some extends Rules ? Readonly<Record<Exclude<keyof Some, 'mechanic'>, string>> : never;

/** What the form calls each field. The type demands a label for every one. */
export const LABELS: { readonly [Some in Rules as Some['mechanic']]: Labels<Some> } = {
  trios: {
    piles: 'Number of piles',
    openingRounds: 'Cards in each pile at the start',
    totals: 'Totals that make a trio',
    places: 'Where a trio may lie',
    choice: 'When several trios are open',
    pickUp: 'How a trio comes out of the hand again',
    missForfeits: 'A missed trio loses the game',
  },
  columns: { columns: 'Number of columns', spares: 'Spare cards', pairs: 'Cards that pair' },
  pyramid: {
    passes: 'Times through the stock',
    goal: 'To win',
    stockInPlay: "The stock's top card may be taken",
    pairsWithCover: 'A card may pair with the one that covers it',
  },
  grid: {
    places: 'Cards on the table',
    total: 'The total to make',
    groupSize: 'Most cards that may be added up',
    sets: 'Cards that leave in sets',
  },
};

export const NAME_LABEL = 'Name';

/** Why the form's rules cannot be saved. */
export interface Refusal {
  readonly label: string;
  readonly reason: string;
}

/** An error about the JSON, in the form's own words. */
export function refusalOf({ field: path, reason, problem }: RulesError, rules: Rules): Refusal {
  const [field] = path.split('.');
  const labels: Readonly<Record<string, string>> = { name: NAME_LABEL, ...LABELS[rules.mechanic] };
  const label = labels[field] ?? 'Rules';
  // The form cannot make a list too long.
  if (problem === 'length') return { label, reason: 'Choose at least one.' };
  return { label, reason: problem === 'repeat' ? 'The same one is there twice.' : reason };
}
