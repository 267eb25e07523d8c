import type { JSX } from 'preact';
import { DECK_SIZE } from '../../../cards/card.js';
import { AddendError } from '../../../cards/errors.js';
import type { Entry } from '../../../games/catalogue.js';
import type { ColumnGame } from '../../../games/columns/game.js';
import { columnGame } from '../../../games/columns/typed-position.js';
import { createGame } from '../../../games/mechanics.js';
import type { Deal } from '../../../play/deal.js';
import { typedDeal, typedPosition } from '../../../play/deal.js';
import { withSuits } from '../../../play/typed-cards.js';
import { Editor, useOrder } from '../../table/editor/editor.js';
import type { Slots } from '../../table/editor/plans.js';
import { cardsIn, layoutPlan, useDraft } from '../../table/editor/plans.js';
import { Dialog } from '../../ui/dialog.js';
import { Ready } from './ready.js';

export function EnterDeal({ entry }: { readonly entry: Entry }): JSX.Element {
  const game = createGame(entry.rules);
  const { shape } = game;
  const [slots, setSlots] = useDraft('deal', entry.rules);
  const { order, way, choice } = useOrder(shape);
  const cards = cardsIn(slots);
  const needsSuits = game.precision === 'suits';
  const isOpen = entry.rules.mechanic === 'columns';
  const rest = isOpen ? '' : `, then the ${shape.restName.toLowerCase()} from its top`;
  return (
    <Dialog title="Enter a deal">
      <Editor
        plan={layoutPlan(shape)}
        order={order}
        slots={slots}
        needsSuits={needsSuits}
        advice={`${entry.name}: tap in the cards ${way}${rest}.`}
        options={choice}
        onChange={setSlots}
      >
        {cards.length === DECK_SIZE && (
          <Ready setup={{ entry, deal: typedDeal(withSuits(cards)) }} hasMadeUpSuits={!needsSuits} />
        )}
      </Editor>
    </Dialog>
  );
}

export function EnterPosition({ entry }: { readonly entry: Entry }): JSX.Element {
  const game = columnGame(createGame(entry.rules));
  const { columns, rest } = game.shape;
  const [slots, setSlots] = useDraft('position', entry.rules);
  return (
    <Dialog title="Enter a position">
      <Editor
        plan={layoutPlan(game.shape)}
        order={game.places.flat()}
        columns={[...columns, rest]}
        slots={slots}
        advice={`${entry.name}: tap in what is left of each column, ending with its free card.`}
        onChange={setSlots}
      >
        <Outcome entry={entry} game={game} slots={slots} />
      </Editor>
    </Dialog>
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
  return typedPosition(
    game,
    columns.map((column) => cards.splice(0, column.length)),
  );
}
