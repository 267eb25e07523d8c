import type { JSX } from 'preact';
import { cardName } from '../../../cards/card.js';
import { listed } from '../../../util/words.js';
import { Face } from '../../table/cards/face.js';
import type { Example } from './presentation.js';
import './examples.css';

/** Small pictures of moves, on a patch of felt. */
export function Examples({ examples }: { readonly examples: readonly Example[] }): JSX.Element {
  return (
    <div class="examples">
      {examples.map((example) => (
        <Picture key={example.caption} {...example} />
      ))}
    </div>
  );
}

function Picture({ caption, piles, taken, under, isRow }: Example): JSX.Element {
  const cards = listed((taken.length > 0 ? taken : piles.flat()).map(cardName));
  const label =
    taken.length > 0 || under === undefined ? `Taking ${cards}` : `${cardName(under)}, under ${cards}`;
  return (
    <figure class={isRow ? 'row-example' : undefined}>
      {under !== undefined && (
        <div class={piles.length === 1 ? 'example-under one-pile' : 'example-under'}>
          <Face card={under} width={40} />
        </div>
      )}
      <div class={piles.length > 5 ? 'example many-piles' : 'example'} role="img" aria-label={label}>
        {piles.map((pile) => (
          <div key={pile[0]}>
            {pile.map((card) => (
              <span key={card} class={taken.includes(card) ? 'taken' : undefined}>
                <Face card={card} width={40} />
              </span>
            ))}
          </div>
        ))}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
