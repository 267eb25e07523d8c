import type { JSX } from 'preact';
import { cardName } from '../../../cards/card.js';
import type { ColumnPosition } from '../../../games/columns/game.js';
import { listed } from '../../../util/words.js';
import { Face } from '../../table/cards/face.js';
import './check-picture.css';

interface CheckPictureProps {
  readonly columns: ColumnPosition;
  readonly caption: string;
}

/** The cards that a check pictures, as they lie. Only each card's index is drawn, so that it fits beside the words. */
export function CheckPicture({ columns, caption }: CheckPictureProps): JSX.Element {
  const stacks = columns.filter((column) => column.length > 0);
  const label = listed(stacks.map((stack) => stack.map(cardName).reverse().join(' over ')));
  return (
    <figure class="check-picture">
      <div role="img" aria-label={label}>
        {stacks.map((stack) => (
          <div key={stack[0]}>
            {stack.map((card) => (
              <span key={card}>
                <Face card={card} width={36} />
              </span>
            ))}
          </div>
        ))}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
