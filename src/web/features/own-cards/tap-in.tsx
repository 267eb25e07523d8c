import type { JSX } from 'preact';
import { DECK_SIZE, ORDERED_DECK } from '../../../cards/card.js';
import type { ToldStart } from '../../../cards/written-position.js';
import type { Entry } from '../../../games/catalogue.js';
import type { Game } from '../../../games/game.js';
import { createGame } from '../../../games/mechanics.js';
import type { Setup } from '../../../links/deal-link.js';
import { toldDeal } from '../../../links/named-deal.js';
import { withTypedCards } from '../../../play/along.js';
import { AddendError } from '../../../util/errors.js';
import { indexes } from '../../../util/lists.js';
import { cardsIn, cleared, isCard, type Slots } from '../../shared/card-editor/draft.js';
import { Editor } from '../../shared/card-editor/editor.js';
import { OrderChoice, orderInWords } from '../../shared/card-editor/order.js';
import { positionForm, writtenIn } from '../../shared/card-editor/position-form.js';
import { type Editing, type EntryForm, useDraft } from '../../shared/card-editor/stored-draft.js';
import { usePage } from '../../shared/page.js';
import { Button } from '../../ui/buttons.js';
import { Select } from '../../ui/choices.js';
import { chooseGame } from './game-choice.js';
import { Ready } from './ready.js';

interface EntryProps {
  readonly entry: Entry;
}

const needsSuits = ({ precision }: Game): boolean => precision === 'suits';

const isAllFaceUp = (game: Game): boolean => game.view(game.start(ORDERED_DECK)).faceDown === 0;

/** A place with no card is unseen. */
const deckIn = (slots: Slots): ToldStart =>
  withTypedCards(
    { deck: [] },
    slots.map((slot) => (isCard(slot) ? slot : null)),
  );

/** Throws an AddendError if no game could start so. */
const setupOf = (entry: Entry, game: Game, told: ToldStart): Setup => ({
  entry,
  deal: toldDeal(game, told, needsSuits(game)),
});

/** Entering cards for a game chooses it, so that the way back to them is the same after a reload. */
function useCards(entry: Entry, form: EntryForm): Editing {
  const page = usePage();
  const editing = useDraft(form);
  return {
    ...editing,
    onChange(draft): void {
      chooseGame(page, entry);
      editing.onChange(draft);
    },
  };
}

export function EnterDeal({ entry }: EntryProps): JSX.Element {
  const game = createGame(entry.rules);
  const { shape } = game;
  const form: EntryForm = { kind: 'deal', rules: entry.rules, shape };
  const editing = useCards(entry, form);
  const { slots, goesDown } = editing.draft;
  const rest = isAllFaceUp(game) ? '' : `, then the ${shape.restName.toLowerCase()} from its top`;
  return (
    <Editor
      {...editing}
      title="Enter a deal"
      needsSuits={needsSuits(game)}
      advice={`${entry.name}: tap in the cards ${orderInWords(shape, goesDown)}${rest}.`}
      options={<OrderChoice {...editing} form={form} />}
    >
      {cardsIn(slots).length === DECK_SIZE && <Ready setup={setupOf(entry, game, deckIn(slots))} />}
    </Editor>
  );
}

/** The cards that are laid out before the first move. */
export function EnterOpening({ entry }: EntryProps): JSX.Element {
  const { routes } = usePage();
  const game = createGame(entry.rules);
  const shape = isAllFaceUp(game) ? game.shape : { ...game.shape, rest: [] };
  const form: EntryForm = { kind: 'opening', rules: entry.rules, shape };
  const editing = useCards(entry, form);
  const { path, draft } = editing;
  const begin = async (): Promise<void> => {
    if (await routes.openMode('along', { setup: setupOf(entry, game, deckIn(draft.slots)) }))
      editing.onChange(cleared(path, draft));
  };
  return (
    <Editor
      {...editing}
      title="Play along"
      needsSuits={needsSuits(game)}
      advice={`${entry.name}: lay out the first ${path.order.length} cards, and tap them in ${orderInWords(shape, draft.goesDown)}.`}
      options={<OrderChoice {...editing} form={form} />}
    >
      <Button label="Begin" primary onClick={begin} />
    </Editor>
  );
}

export function EnterPosition({ entry }: EntryProps): JSX.Element {
  const game = createGame(entry.rules);
  const editing = useCards(entry, { kind: 'position', rules: entry.rules, shape: game.shape });
  const { draft, onChange } = editing;
  const form = positionForm(game.shape, entry.rules);
  const { passes = 1, turns } = form;
  const numbers = (count: number): { value: number; label: string }[] =>
    indexes(count).map((index) => ({ value: index + 1, label: String(index + 1) }));
  return (
    <Editor {...editing} title={`${entry.name}: a position`} needsSuits={needsSuits(game)}>
      <div class="counter">
        {passes > 1 && (
          <Select
            legend="Pass through the stock"
            choices={numbers(passes)}
            value={draft.pass ?? 1}
            onChange={(pass) => onChange({ ...draft, pass })}
          />
        )}
        {turns && (
          <Select
            legend="Pile visited last"
            choices={[{ value: 0, label: 'None yet' }, ...numbers(turns)]}
            value={draft.turn ?? 0}
            onChange={(turn) => onChange({ ...draft, turn: turn || undefined })}
          />
        )}
      </div>
      <Outcome setup={() => setupOf(entry, game, { written: writtenIn(form, draft) })} />
    </Editor>
  );
}

function Outcome({ setup }: { setup(): Setup }): JSX.Element {
  try {
    return <Ready setup={setup()} />;
  } catch (error) {
    if (!(error instanceof AddendError)) throw error;
    return (
      <p class="problem" role="alert">
        {error.message} Tap a place to put it right.
      </p>
    );
  }
}
