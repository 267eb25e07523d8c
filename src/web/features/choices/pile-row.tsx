import type { JSX } from 'preact';
import type { Card } from '../../../cards/card.js';
import { listed } from '../../../util/words.js';
import { usePage } from '../../shared/page.js';
import { Face } from '../../table/cards/face.js';
import { spokenCard } from '../../table/cards/wording.js';
import './pile-row.css';

/** No take reaches further into a pile than this. */
const END_CARDS = 3;

interface PileRowProps {
  readonly pile: readonly Card[];
  readonly take: readonly Card[];
}

/** A pile from its top to its bottom, with a take standing out of it. A long one is squeezed in the middle. */
export function PileRow({ pile, take }: PileRowProps): JSX.Element {
  const { settings, table } = usePage();
  const { largePrint } = settings.value;
  const squeezed = pile.length > 2 * END_CARDS + 1 ? pile.length - 2 * END_CARDS : 0;
  const faces = (cards: readonly Card[]): JSX.Element[] =>
    cards.map((card) => (
      <span key={card} class={take.includes(card) ? 'in-take' : undefined}>
        <Face card={card} width={33} largePrint={largePrint} />
      </span>
    ));
  const label = `${listed(take.map((card) => spokenCard(table.value, card)))}, from a pile of ${pile.length}`;
  return (
    <span class="pile-row" role="img" aria-label={label}>
      {faces(pile.slice(0, END_CARDS))}
      {squeezed > 0 && <small>+{squeezed}</small>}
      {faces(pile.slice(END_CARDS + squeezed))}
    </span>
  );
}
