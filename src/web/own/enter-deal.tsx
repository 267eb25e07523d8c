import type { JSX } from 'preact';
import { DECK_SIZE } from '../../cards/card.js';
import type { Entry } from '../../games/catalogue.js';
import { createGame } from '../../games/mechanics.js';
import { typedDeal } from '../../play/deal.js';
import { withSuits } from '../../play/typed-cards.js';
import { Dialog } from '../ui/dialog.js';
import { Editor } from './editor.js';
import { layoutPlan } from './plans.js';
import { Ready } from './ready.js';
import { cardsIn } from './slots.js';
import { useDraft } from './use-draft.js';
import { useOrder } from './use-order.js';

export function EnterDeal({ entry }: { readonly entry: Entry }): JSX.Element {
  const game = createGame(entry.rules);
  const { shape } = game;
  const [slots, setSlots] = useDraft('deal', entry.rules);
  const { order, way, choice } = useOrder(shape);
  const cards = cardsIn(slots);
  const needsSuits = createGame(entry.rules).precision === 'suits';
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
