import { batch, computed, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { rankOf } from '../../../cards/card.js';
import { beginAlong, corrected, deckOf, enteredCards } from '../../../play/along.js';
import { packHistory, unpackHistory } from '../../../play/history.js';
import { HistoryFields } from '../../../saves/saved-game.js';
import { AddendError } from '../../../util/errors.js';
import { counted } from '../../../util/words.js';
import type { Offer } from '../../session/mode.js';
import { type CardDraft, cardsIn, fitOneDeck, resumed, type Slots } from '../../shared/card-editor/draft.js';
import { Editor } from '../../shared/card-editor/editor.js';
import { acrossRows, tablePlan } from '../../shared/card-editor/plans.js';
import { SlotsSchema, TypedCardSchema } from '../../shared/card-editor/stored-draft.js';
import { forfeitingMiss } from '../../shared/game-end/misses.js';
import type { Page } from '../../shared/page.js';
import { goTo, jumpTo } from '../../table/input/undo.js';
import { Button } from '../../ui/buttons.js';
import { type AlongTable, positionOn } from './along-table.js';

const NAME = 'along-corrections';

/** One card of a correction that is not yet made. It holds only while its place has the rank that it `was`. */
const ChangeSchema = v.object({ place: v.number(), was: v.number(), card: v.nullable(TypedCardSchema) });

/** The game as it stood before a correction took back some of its moves. */
const SetbackSchema = v.object({
  ...HistoryFields,
  deck: SlotsSchema,
  dropped: v.number(),
});

const KeptSchema = v.object({ changes: v.array(ChangeSchema), setbacks: v.array(SetbackSchema) });

type Kept = v.InferOutput<typeof KeptSchema>;
type Setback = v.InferOutput<typeof SetbackSchema>;

const NOTHING: Kept = { changes: [], setbacks: [] };

/** For when another game takes this one's place. */
export function forgetCorrections({ storage }: Page): void {
  storage.notes.set(NAME, NOTHING);
}

/** Changes to cards that were entered wrongly. What is half made, or can be cancelled, outlasts a reload. */
export class Corrections {
  private readonly kept = computed(() => this.page.storage.notes.watch(NAME, KeptSchema) ?? NOTHING);
  private readonly setbacks = computed(() => this.kept.value.setbacks.length);
  private readonly isLeftHalfMade = computed(
    () => this.page.routes.panel.value === null && this.differs(this.slots),
  );

  // Each is computed apart, since an offer that is made anew is read out anew.
  private readonly toFinish = computed(() => (this.isLeftHalfMade.value ? [this.offerToFinish()] : []));
  private readonly toCancel = computed(() =>
    this.setbacks.value > 0 ? [this.offerToCancel(this.kept.peek().setbacks.slice(-1)[0])] : [],
  );
  readonly offers = computed((): readonly Offer[] => [...this.toFinish.value, ...this.toCancel.value]);

  constructor(
    private readonly page: Page,
    readonly table: ReadonlySignal<AlongTable>,
  ) {}

  /** The cards entered so far, with the changes that are waiting. */
  get slots(): Slots {
    const entered = enteredCards(this.table.value.history);
    const changes = this.kept.value.changes.filter(({ place, was }) => entered[place]?.rank === was);
    const changed = changes.reduce<Slots>((slots, { place, card }) => slots.with(place, card), entered);
    // Cards that were dealt since may have used up a rank. Then the changed places are asked for again.
    return fitOneDeck(changed)
      ? changed
      : changes.reduce((slots, { place }) => slots.with(place, null), changed);
  }

  open(): void {
    this.page.routes.showPanel(<CorrectionPanel corrections={this} />);
  }

  edit(slots: Slots): void {
    const changes = enteredCards(this.table.value.history)
      .map(({ rank }, place) => ({ place, was: rank, card: slots[place] }))
      .filter(({ was, card }) => card?.rank !== was);
    this.keep({ changes });
  }

  /** Plays the moves again with the changed cards. No place may be empty. */
  apply(): void {
    const { slots } = this;
    const { game, history } = this.table.value;
    batch(() => {
      this.page.routes.closePanel();
      this.keep({ changes: [] });
      if (!this.differs(slots)) return;
      const next = corrected(game, history, cardsIn(slots));
      const dropped = history.at - next.at;
      const deck = deckOf(history).map((card) => ({ rank: rankOf(card) }));
      if (dropped > 0)
        this.keep({ setbacks: [...this.kept.value.setbacks, { ...packHistory(history), deck, dropped }] });
      jumpTo(this.page, next);
      const text = `With these cards, move ${next.at + 1} could not be played. Lay your cards out as shown.`;
      if (dropped > 0) this.page.messages.say({ text, tone: 'warning' });
      else warnOfMiss(this.page, this.table.value);
    });
  }

  private differs(slots: Slots): boolean {
    return enteredCards(this.table.value.history).some(({ rank }, place) => rank !== slots[place]?.rank);
  }

  private keep(change: Partial<Kept>): void {
    this.page.storage.notes.set(NAME, { ...this.kept.value, ...change });
  }

  private offerToFinish(): Offer {
    return {
      id: 'finish-correction',
      text: 'Your correction has not been made yet.',
      action: { label: 'Finish it', run: () => this.open() },
      onRefusal: () => this.keep({ changes: [] }),
    };
  }

  private offerToCancel(setback: Setback): Offer {
    return {
      id: 'cancel-correction',
      text: `${counted(setback.dropped, 'move')} taken back.`,
      action: { label: 'Cancel the correction', run: () => restore(this.page, this.table.value, setback) },
      onAnswer: () => this.keep({ setbacks: this.kept.value.setbacks.slice(0, -1) }),
    };
  }
}

function restore(page: Page, { game }: AlongTable, setback: Setback): void {
  try {
    jumpTo(page, unpackHistory(game, beginAlong(game, cardsIn(setback.deck)).positions[0], setback));
  } catch (error) {
    if (!(error instanceof AddendError)) throw error;
    page.messages.say({ text: 'The moves from before the correction could not be read.', tone: 'warning' });
  }
}

function warnOfMiss(page: Page, along: AlongTable): void {
  const miss = forfeitingMiss(along);
  if (!miss) return;
  page.messages.say({
    text: `With these cards, a trio was missed at move ${miss.at + 1}, which forfeits the win.`,
    tone: 'warning',
    actions: [
      { label: 'Take me back', run: () => goTo(page, miss.at) },
      { label: 'Go on', run: () => page.messages.say(undefined) },
    ],
  });
}

function CorrectionPanel({ corrections }: { readonly corrections: Corrections }): JSX.Element {
  const { slots, table } = corrections;
  const plan = tablePlan(table.value.game.view(positionOn(table.value)), deckOf(table.value.history));
  const path = { order: acrossRows(plan) };
  const [tapped, setTapped] = useState<number>();
  const draft =
    tapped !== undefined && path.order.includes(tapped)
      ? { slots, cursor: tapped }
      : resumed(path, { slots });
  const onChange = (next: CardDraft): void => {
    corrections.edit(next.slots);
    setTapped(next.cursor);
  };
  return (
    <Editor
      title="Correct a card"
      plan={plan}
      path={path}
      draft={draft}
      isCorrection
      advice="Tap the card that is wrong, then its true rank."
      onChange={onChange}
    >
      <Button label="Go on with these cards" primary onClick={() => corrections.apply()} />
    </Editor>
  );
}
