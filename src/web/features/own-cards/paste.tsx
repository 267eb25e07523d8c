import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { rankOf, suitOf } from '../../../cards/card.js';
import type { Slot } from '../../../cards/written-position.js';
import type { Entry } from '../../../games/catalogue.js';
import type { Game } from '../../../games/game.js';
import { createGame } from '../../../games/mechanics.js';
import type { MechanicName, Rules } from '../../../games/rules.js';
import { readingWithLinks } from '../../../links/link-reading.js';
import { type Deal, toldDeal, toldIn } from '../../../links/named-deal.js';
import type { LinesAre } from '../../../reading/arrange.js';
import { DeckError } from '../../../reading/deck-error.js';
import { readDeals } from '../../../reading/read-deals.js';
import { readPosition } from '../../../reading/read-position.js';
import { AddendError } from '../../../util/errors.js';
import type { TypedSlot } from '../../shared/card-editor/draft.js';
import { Places } from '../../shared/card-editor/places.js';
import { layoutPlan, positionPlan } from '../../shared/card-editor/plans.js';
import { type Page, usePage } from '../../shared/page.js';
import { Choices, Select } from '../../ui/choices.js';
import { Dialog } from '../../ui/dialog.js';
import { chooseGame, chosenGame, GamePicker } from './game-choice.js';
import { Ready } from './ready.js';

interface PasteProps {
  readonly kind: 'deal' | 'position';
}

interface Form {
  readonly advice: string;
  readonly example: string;
}

const DEAL_FORM: Form = {
  advice: 'Write the 52 cards in dealing order, or as the rows or columns lie.',
  example: '3C KS JC 5C …\nor 3 K J 5 …',
};

const UNSEEN_ADVICE = 'Write ? for each unseen card, and then list the discards after "Gone:".';

const POSITION_FORMS: Readonly<Record<MechanicName, Form>> = {
  columns: {
    advice: 'Write each column after its label, ending with its free card. One that is left out is empty.',
    example: 'Column 1: Q 4\nColumn 2: K 8',
  },
  pyramid: {
    advice: `Write each row with - for a gap, the stock from its top, the waste from its bottom, and the pass. ${UNSEEN_ADVICE}`,
    example: 'Row 1: 5\nRow 2: - 9\nStock: 4\nWaste: 8; Pass: 2',
  },
  grid: {
    advice: `Write the table, then the stock from its top. ${UNSEEN_ADVICE}`,
    example: 'Table: 5 6 K …\nStock: ? ? …\nGone: 2 9 …',
  },
  trios: {
    advice: 'Write each pile from its oldest card, the hand from its top, and the pile visited last.',
    example: 'Pile 1: 5 5 6 2\nPile 2: …\nHand: ? ? …\nTurn: 1',
  },
};

const ROW_FORM: Form = {
  advice: 'Write the row from its first card, and the hand from its top.',
  example: 'Row: 5 5 6 2\nHand: ? ? …',
};

function positionForm(rules: Rules): Form {
  if (rules.mechanic !== 'trios') return POSITION_FORMS[rules.mechanic];
  const { advice, example } = rules.piles === 1 ? ROW_FORM : POSITION_FORMS.trios;
  const unseen = rules.taken === 'discarded' ? UNSEEN_ADVICE : 'Write ? for each unseen card.';
  return {
    advice: `${advice} ${unseen}`,
    example: rules.taken === 'discarded' ? `${example}\nGone: K 4 6 …` : example,
  };
}

const LONGEST_LINE_SHOWN = 300;

/** The text, and what the player has said of it. It outlasts the panel, which a stray tap can close, and a reload. */
const PastingSchema = v.object({
  text: v.string(),
  isRead: v.optional(v.boolean()),
  /** Which of several deals. */
  chosen: v.optional(v.number()),
  linesAre: v.optional(v.picklist(['rows', 'columns'])),
  /** The game that those two answers were given for. */
  game: v.optional(v.string()),
});

type Pasting = v.InferOutput<typeof PastingSchema>;

export function pastingOf(page: Page, kind: PasteProps['kind']): Pasting {
  const kept = page.storage.notes.watch(`pasted-${kind}`, PastingSchema) ?? { text: '' };
  return kept.game === chosenGame(page).id ? kept : { text: kept.text, isRead: kept.isRead };
}

/** Pasting for a game chooses it, so that the text is never judged by the rules of whatever is on the table later. */
export function keepPasting(page: Page, kind: PasteProps['kind'], pasting: Pasting): void {
  const entry = chosenGame(page);
  chooseGame(page, entry);
  page.storage.notes.set(`pasted-${kind}`, { ...pasting, game: entry.id });
}

export function Paste({ kind }: PasteProps): JSX.Element {
  const page = usePage();
  const entry = chosenGame(page);
  const pasting = pastingOf(page, kind);
  const { text, isRead } = pasting;
  const { advice, example } = kind === 'deal' ? DEAL_FORM : positionForm(entry.rules);
  const submit = (event: Event): void => {
    event.preventDefault();
    keepPasting(page, kind, { ...pastingOf(page, kind), isRead: true });
  };
  return (
    <Dialog title={`Paste a ${kind}`}>
      <form class="stack" onSubmit={submit}>
        <GamePicker />
        <label class="field">
          Cards for {entry.name}
          <textarea
            rows={4}
            value={text}
            placeholder={example}
            autocomplete="off"
            autocapitalize="off"
            autocorrect="off"
            spellcheck={false}
            onInput={({ currentTarget }) => keepPasting(page, kind, { text: currentTarget.value })}
          />
        </label>
        <p class="quiet">{advice}</p>
        <button type="submit" class={isRead ? 'button' : 'button primary'}>
          Read the cards
        </button>
      </form>
      {isRead && <Findings entry={entry} kind={kind} pasting={pasting} />}
    </Dialog>
  );
}

interface FindingsProps extends PasteProps {
  readonly entry: Entry;
  readonly pasting: Pasting;
}

function Findings({ entry, kind, pasting }: FindingsProps): JSX.Element {
  const page = usePage();
  const game = useMemo(() => createGame(entry.rules), [JSON.stringify(entry.rules)]);
  const { text, linesAre } = pasting;
  const answer = (change: Partial<Pasting>): void => keepPasting(page, kind, { ...pasting, ...change });
  const unaided = useMemo(
    () => (kind === 'deal' ? pastedDeals(game, text) : [pastedPosition(game, text)]),
    [game, text],
  );
  const answered = useMemo(() => linesAre && pastedDeals(game, text, linesAre), [game, text, linesAre]);
  const chosen = Math.min(pasting.chosen ?? 0, unaided.length - 1);
  const mustAsk = 'error' in unaided[chosen] && unaided[chosen].error.code === 'rows-or-columns';
  // The answer is for the deals that raised the question, and must not spoil the others.
  const found = mustAsk ? answered?.[chosen] : unaided[chosen];
  const section = useRef<HTMLElement>(null);
  useEffect(() => section.current?.scrollIntoView({ block: 'start' }), []);
  const column = game.shape.columnName.toLowerCase();
  return (
    <section ref={section} class="findings">
      {unaided.length > 1 && (
        <WhichDeal deals={unaided} chosen={chosen} onChange={(other) => answer({ chosen: other })} />
      )}
      {mustAsk && (
        <Choices<LinesAre | undefined>
          legend={`Is each line or group a row or a ${column}?`}
          choices={[
            { value: 'rows', label: 'A row', detail: 'Across the table, from left to right.' },
            { value: 'columns', label: `A ${column}`, detail: 'From the card that was dealt first.' },
          ]}
          value={linesAre}
          onChange={(value) => answer({ linesAre: value })}
        />
      )}
      {found && 'error' in found && <Fault error={found.error} text={text} />}
      {found && 'deal' in found && (
        <>
          <p role="status">{['The cards are read.', ...found.notes].join(' ')}</p>
          <Picture game={game} deal={found.deal} />
          <Ready setup={{ entry, deal: found.deal }} />
        </>
      )}
    </section>
  );
}

interface WhichProps {
  readonly deals: readonly Pasted[];
  readonly chosen: number;
  onChange(chosen: number): void;
}

function WhichDeal({ deals, chosen, onChange }: WhichProps): JSX.Element {
  const isFaulty = (read: Pasted): boolean => 'error' in read && read.error.code !== 'rows-or-columns';
  const legend = `Which of the ${deals.length > MOST_DEALS ? `first ${MOST_DEALS}` : deals.length} deals?`;
  const choices = deals.slice(0, MOST_DEALS).map((read, value) => ({
    value,
    label: `${value + 1}, at line ${read.line}${isFaulty(read) ? ': has a fault' : ''}`,
  }));
  return <Select legend={legend} choices={choices} value={chosen} onChange={onChange} />;
}

/** A text box has no line numbers, so the line itself is shown. */
function Fault({ error, text }: { readonly error: AddendError; readonly text: string }): JSX.Element {
  const line = error instanceof DeckError ? text.split('\n', error.line)[error.line - 1] : '';
  return (
    <div role="alert" class="stack">
      <p class="problem">{error.message}</p>
      {line && (
        <p class="faulty-line">
          {line.length > LONGEST_LINE_SHOWN ? `${line.slice(0, LONGEST_LINE_SHOWN)}…` : line}
        </p>
      )}
    </div>
  );
}

/** The cards where they lie, to be checked against the real table. */
function Picture({ game, deal }: { readonly game: Game; readonly deal: Deal }): JSX.Element {
  const told = toldIn(deal);
  const typed = (slot: Slot): TypedSlot =>
    typeof slot === 'string'
      ? slot
      : { rank: rankOf(slot), suit: deal.hasMadeUpSuits ? undefined : suitOf(slot) };
  if ('deck' in told) return <Places plan={layoutPlan(game.shape)} slots={told.deck.map(typed)} />;
  const { parts } = told.written;
  let place = 0;
  const placed = parts.map((part) => ({ ...part, places: part.slots.map(() => place++) }));
  return (
    <Places plan={positionPlan(game.shape, placed)} slots={parts.flatMap(({ slots }) => slots.map(typed))} />
  );
}

export type Pasted = { readonly line?: number } & (
  | { readonly deal: Deal; readonly notes: readonly string[] }
  | { readonly error: AddendError }
);

/** A list to choose from has to end somewhere. The command line reads any number. */
const MOST_DEALS = 100;

/** At least one, and one more than `MOST_DEALS` if there are more. */
function pastedDeals(game: Game, text: string, linesAre?: LinesAre): Pasted[] {
  const found: Pasted[] = [];
  try {
    for (const read of readDeals(text, readingWithLinks(game, linesAre))) {
      found.push(
        'error' in read ? read : { ...read, deal: toldDeal(game, { deck: read.deck }, read.hasSuits) },
      );
      if (found.length > MOST_DEALS) break;
    }
  } catch (error) {
    return [refusal(error)];
  }
  return found.length > 0 ? found : [{ error: new AddendError('bad-deck', 'There are no cards here yet.') }];
}

function pastedPosition(game: Game, text: string): Pasted {
  try {
    const { position, hasSuits, notes } = readPosition(text, readingWithLinks(game));
    return { deal: toldDeal(game, { written: position }, hasSuits), notes };
  } catch (error) {
    return refusal(error);
  }
}

function refusal(error: unknown): Pasted {
  if (error instanceof AddendError) return { error };
  throw error;
}
