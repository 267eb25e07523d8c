import type { JSX } from 'preact';
import { cardName } from '../../../cards/card.js';
import { listed } from '../../../cards/words.js';
import { table } from '../../current/mode.js';
import { openMode } from '../../current/routes.js';
import { Face } from '../../table/cards/face.js';
import type { Example } from '../../table/mechanics/look.js';
import { lookOf } from '../../table/mechanics/mechanics.js';
import { Button } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';
import './rules.css';

export function RulesPanel(): JSX.Element {
  const { game, entry } = table.value;
  const { id, name, summary, story, isMain } = entry;
  return (
    <Dialog title={/\brules\b/i.test(name) ? name : `Rules of ${name}`}>
      <div class="rules-lead">
        <p class="summary">{summary}</p>
        {isMain && (
          <Button
            label="Take the lesson"
            primary
            onClick={() => openMode('lesson', { game: id, index: 0 })}
          />
        )}
      </div>
      <div class="examples">
        {lookOf(game.rules)
          .examples(game.rules)
          .map((example) => (
            <Picture key={example.caption} {...example} />
          ))}
      </div>
      {game.describe().map(({ title, text }) => (
        <section key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </section>
      ))}
      <p class="quiet">{story}</p>
    </Dialog>
  );
}

function Picture({ caption, piles, taken, under }: Example): JSX.Element {
  const cards = listed((taken.length > 0 ? taken : piles.flat()).map(cardName));
  const label =
    taken.length > 0 || under === undefined ? `Taking ${cards}` : `${cardName(under)}, under ${cards}`;
  return (
    <figure>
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
