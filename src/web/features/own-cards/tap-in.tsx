import type { JSX } from 'preact';
import { DECK_SIZE } from '../../../cards/card.js';
import { withSuits } from '../../../cards/typed-cards.js';
import type { Entry } from '../../../games/catalogue.js';
import type { ColumnGame } from '../../../games/columns/game.js';
import { createGame } from '../../../games/mechanics.js';
import { writePosition } from '../../../games/told-start.js';
import { type Deal, toldDeal, typedDeal } from '../../../links/named-deal.js';
import { AddendError } from '../../../util/errors.js';
import { cardsIn, type Slots } from '../../shared/card-editor/draft.js';
import { Editor } from '../../shared/card-editor/editor.js';
import { OrderChoice, orderInWords } from '../../shared/card-editor/order.js';
import { type EntryForm, useDraft } from '../../shared/card-editor/stored-draft.js';
import { Ready } from './ready.js';

export function EnterDeal({ entry }: { readonly entry: Entry }): JSX.Element {
  const game = createGame(entry.rules);
  const { shape } = game;
  const form: EntryForm = { kind: 'deal', rules: entry.rules, shape };
  const editing = useDraft(form);
  const cards = cardsIn(editing.draft.slots);
  const needsSuits = game.precision === 'suits';
  const isOpen = entry.rules.mechanic === 'columns';
  const rest = isOpen ? '' : `, then the ${shape.restName.toLowerCase()} from its top`;
  return (
    <Editor
      {...editing}
      title="Enter a deal"
      needsSuits={needsSuits}
      advice={`${entry.name}: tap in the cards ${orderInWords(shape, editing.draft.goesDown)}${rest}.`}
      options={<OrderChoice {...editing} form={form} />}
    >
      {cards.length === DECK_SIZE && (
        <Ready setup={{ entry, deal: typedDeal(withSuits(cards)) }} hasMadeUpSuits={!needsSuits} />
      )}
    </Editor>
  );
}

export function EnterPosition({ entry }: { readonly entry: Entry }): JSX.Element {
  const game = createGame(entry.rules) as ColumnGame;
  const editing = useDraft({ kind: 'position', rules: entry.rules, shape: game.shape });
  return (
    <Editor
      {...editing}
      title="Enter a position"
      advice={`${entry.name}: tap in what is left of each column, ending with its free card.`}
    >
      <Outcome entry={entry} game={game} slots={editing.draft.slots} />
    </Editor>
  );
}

interface OutcomeProps {
  readonly entry: Entry;
  readonly game: ColumnGame;
  readonly slots: Slots;
}

function Outcome({ entry, game, slots }: OutcomeProps): JSX.Element {
  try {
    return <Ready setup={{ entry, deal: positionIn(game, slots) }} hasMadeUpSuits />;
  } catch (error) {
    if (!(error instanceof AddendError)) throw error;
    return (
      <p class="problem" role="alert">
        {error.message} Tap a place to put it right.
      </p>
    );
  }
}

/** An empty place within a column closes up. */
function positionIn(game: ColumnGame, slots: Slots): Deal {
  const columns = game.places.map((places) => cardsIn(places.map((place) => slots[place])));
  const cards = withSuits(columns.flat());
  return toldDeal(game, {
    written: writePosition(
      game,
      columns.map((column) => cards.splice(0, column.length)),
    ),
  });
}
