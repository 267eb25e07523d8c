import { batch, computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import type { TypedCard } from '../../../cards/typed-cards.js';
import { GAP, UNSEEN } from '../../../cards/written-position.js';
import { layoutOf } from '../../../games/mechanics.js';
import { whyUnreachable, withTypedCards } from '../../../play/along.js';
import { currentPosition } from '../../../play/history.js';
import { indexes } from '../../../util/lists.js';
import { counted } from '../../../util/words.js';
import type { Offer } from '../../session/mode.js';
import { type CardDraft, fitOneDeck, isCard, resumed, type Slots } from '../../shared/card-editor/draft.js';
import { Editor } from '../../shared/card-editor/editor.js';
import { acrossRows, type Plan, positionPlan } from '../../shared/card-editor/plans.js';
import { TypedCardSchema } from '../../shared/card-editor/stored-draft.js';
import { forfeitingMiss } from '../../shared/game-end/misses.js';
import type { Page } from '../../shared/page.js';
import { CORRECTION_NOTE } from '../../storage/notes.js';
import { goTo } from '../../table/input/undo.js';
import { Button } from '../../ui/buttons.js';
import type { AlongGame, CardsByPlace } from './along-game.js';

/** A correction that is not yet made. Each change holds only while its place has the rank that it `was`. */
const WaitingSchema = v.object({
  link: v.string(),
  changes: v.array(v.object({ place: v.number(), was: v.number(), card: v.nullable(TypedCardSchema) })),
});

const isSame = (one: Slots[number], other: Slots[number]): boolean =>
  isCard(one) && isCard(other) && one.rank === other.rank && one.suit === other.suit;

/** Changes to cards that were entered wrongly. One that is half made outlasts a reload. */
export class Corrections {
  private readonly isLeftHalfMade = computed(
    () => this.page.routes.panel.value === null && this.changedPlaces(this.slots).length > 0,
  );
  // It is computed apart, since an offer that is made anew is read out anew.
  readonly offers = computed((): readonly Offer[] =>
    this.isLeftHalfMade.value ? [this.offerToFinish()] : [],
  );

  constructor(
    private readonly page: Page,
    readonly along: AlongGame,
  ) {}

  /** The card at each place of the start, with the changes that are waiting. */
  get slots(): Slots {
    const { cards, link } = this.along;
    const waiting = this.page.storage.notes.watch(CORRECTION_NOTE, WaitingSchema);
    const changes =
      waiting?.link === link ? waiting.changes.filter(({ place, was }) => cards[place]?.rank === was) : [];
    const changed = changes.reduce<Slots>(
      (slots, { place, card }) => slots.with(place, card),
      cards.map((card) => card ?? UNSEEN),
    );
    // Cards that were dealt since may have used up a rank. Then the changed places are asked for again.
    return fitOneDeck(changed)
      ? changed
      : changes.reduce((slots, { place }) => slots.with(place, null), changed);
  }

  /** Why no game could have begun with the changed cards. */
  get fault(): string | undefined {
    const { game, told } = this.along.table.value;
    const typed = this.slots.map((slot) => (isCard(slot) ? slot : null));
    return whyUnreachable(game, withTypedCards(told, typed));
  }

  open(): void {
    this.page.routes.showPanel(<CorrectionPanel corrections={this} />);
  }

  edit(slots: Slots): void {
    const { cards, link } = this.along;
    const changes = this.changedPlaces(slots).map((place) => ({
      place,
      was: cards[place]?.rank,
      card: slots[place],
    }));
    this.page.storage.notes.set(CORRECTION_NOTE, { link, changes });
  }

  /** No place may be empty. */
  apply(): void {
    const { page, along, slots } = this;
    const changed = this.changedPlaces(slots);
    const cardsOf = (all: Slots): CardsByPlace =>
      new Map(changed.map((place) => [place, all[place] as TypedCard]));
    const [cards, { history }] = [cardsOf(along.cards), along.table.value];
    batch(() => {
      page.routes.closePanel();
      this.drop();
      if (changed.length === 0) return;
      along.tell(cardsOf(slots));
      const { at, steps } = along.table.value.history;
      const dropped = history.steps.length - steps.length;
      const cancel = { label: 'Cancel the correction', run: (): void => along.tell(cards) };
      const miss = forfeitingMiss(along.table.value);
      if (miss) {
        const text = `With these cards, a ${along.table.value.game.takeName} was missed at move ${miss.at + 1}, which forfeits the win.`;
        const back = { label: 'Take me back', run: (): void => goTo(page, miss.at) };
        page.messages.say({ text, tone: 'warning', actions: [back, cancel] });
      } else if (dropped > 0) {
        const what = at < history.at ? 'taken back. Lay your cards out as shown' : 'can no longer be redone';
        const text = `Move ${steps.length + 1} does not fit these cards: ${counted(dropped, 'move')} ${what}.`;
        page.messages.say({ text, tone: 'warning', actions: [cancel] });
      }
    });
  }

  private changedPlaces(slots: Slots): number[] {
    return this.along.cards.flatMap((card, place) => (card && !isSame(card, slots[place]) ? place : []));
  }

  private drop(): void {
    this.page.storage.notes.set(CORRECTION_NOTE, undefined);
  }

  private offerToFinish(): Offer {
    return {
      id: 'finish-correction',
      text: 'Your correction has not been made yet.',
      action: { label: 'Finish it', run: () => this.open() },
      onRefusal: () => this.drop(),
    };
  }
}

/** Every card where it lies now. A gap is a place after those of the start. */
function planOf(along: AlongGame): Plan {
  const { game, history } = along.table.value;
  const layout = layoutOf(game);
  const { length } = along.cards;
  let gap = length;
  const parts = layout.write(currentPosition(history)).parts.map((cards, part) => ({
    ...layout.parts[part],
    places: cards.map((card) => (card === null ? gap++ : along.placeOf(card))),
  }));
  const gone = indexes(length).filter((place) => parts.every(({ places }) => !places.includes(place)));
  return positionPlan(game.shape, [...parts, { kind: 'gone', places: gone }]);
}

function CorrectionPanel({ corrections }: { readonly corrections: Corrections }): JSX.Element {
  const { along, slots: cards } = corrections;
  const plan = planOf(along);
  const slots = indexes(acrossRows(plan).length).map((place) => (place < cards.length ? cards[place] : GAP));
  const path = { order: acrossRows(plan).filter((place) => along.cards[place]) };
  const [tapped, setTapped] = useState<number>();
  const draft =
    tapped !== undefined && path.order.includes(tapped)
      ? { slots, cursor: tapped }
      : resumed(path, { slots });
  const onChange = (next: CardDraft): void => {
    corrections.edit(next.slots);
    setTapped(next.cursor);
  };
  const fault = draft.cursor === undefined && corrections.fault;
  return (
    <Editor
      title="Correct a card"
      plan={plan}
      path={path}
      draft={{ ...draft, isPicked: true }}
      needsSuits={along.table.value.hasSuits}
      isCorrection
      advice="Tap the card that is wrong, then its true rank."
      onChange={onChange}
    >
      {fault ? (
        <p class="problem" role="alert">
          {fault}
        </p>
      ) : (
        <Button label="Go on with these cards" primary onClick={() => corrections.apply()} />
      )}
    </Editor>
  );
}
