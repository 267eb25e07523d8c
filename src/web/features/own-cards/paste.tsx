import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { type Card, rankOf, suitOf } from '../../../cards/card.js';
import type { Entry } from '../../../games/catalogue.js';
import type { ColumnGame, ColumnPosition } from '../../../games/columns/game.js';
import { type Game, readingFor } from '../../../games/game.js';
import { createGame } from '../../../games/mechanics.js';
import { type Deal, toldDeal, typedDeal } from '../../../links/named-deal.js';
import type { LinesAre } from '../../../reading/arrange.js';
import { DeckError } from '../../../reading/deck-error.js';
import { readDeals, seenOnly } from '../../../reading/read-deals.js';
import { readPosition } from '../../../reading/read-position.js';
import { AddendError } from '../../../util/errors.js';
import { NO_CARDS, type Slots } from '../../shared/card-editor/draft.js';
import { Places } from '../../shared/card-editor/places.js';
import { layoutPlan } from '../../shared/card-editor/plans.js';
import { usePage } from '../../shared/page.js';
import { Choices, Select } from '../../ui/choices.js';
import { Dialog } from '../../ui/dialog.js';
import { GamePicker, gamesOnOffer } from './game-choice.js';
import { Ready } from './ready.js';

interface PasteProps {
  readonly entry: Entry;
  readonly kind: 'deal' | 'position';
}

const FORMS = {
  deal: {
    advice: 'Write the 52 cards in dealing order, or as the rows or columns lie.',
    example: '3C KS JC 5C …\nor 3 K J 5 …',
  },
  position: {
    advice: 'Write each column after its label, ending with its free card. One that is left out is empty.',
    example: 'Column 1: Q 4\nColumn 2: K 8',
  },
} as const;
const LONGEST_LINE_SHOWN = 300;

/** The text, and what the player has said of it. */
interface Pasting {
  readonly text: string;
  readonly isRead?: boolean;
  /** Which of several deals. */
  readonly chosen?: number;
  readonly linesAre?: LinesAre;
}

/** They outlast the panel, which a stray tap can close, and which a verdict leads back to. */
const createPastings = (): Record<PasteProps['kind'], Signal<Pasting>> => ({
  deal: signal({ text: '' }),
  position: signal({ text: '' }),
});

export function Paste({ entry, kind }: PasteProps): JSX.Element {
  const page = usePage();
  const pasting = page.stateOf(createPastings)[kind];
  const { text, isRead } = pasting.value;
  const submit = (event: Event): void => {
    event.preventDefault();
    pasting.value = { ...pasting.value, isRead: true };
  };
  const changeGame = (other: Entry): void => {
    pasting.value = { text, isRead };
    page.routes.showPanel(<Paste entry={other} kind={kind} />);
  };
  const games = gamesOnOffer(page).filter(({ rules }) => kind === 'deal' || rules.mechanic === 'columns');
  return (
    <Dialog title={`Paste a ${kind}`}>
      <form class="stack" onSubmit={submit}>
        <GamePicker games={games} value={entry} onChange={changeGame} />
        <label class="field">
          Cards for {entry.name}
          <textarea
            rows={4}
            value={text}
            placeholder={FORMS[kind].example}
            autocomplete="off"
            autocapitalize="off"
            autocorrect="off"
            spellcheck={false}
            onInput={({ currentTarget }) => {
              pasting.value = { text: currentTarget.value };
            }}
          />
        </label>
        <p class="quiet">{FORMS[kind].advice}</p>
        <button type="submit" class={isRead ? 'button' : 'button primary'}>
          Read the cards
        </button>
      </form>
      {isRead && <Findings entry={entry} kind={kind} />}
    </Dialog>
  );
}

function Findings({ entry, kind }: PasteProps): JSX.Element {
  const { stateOf } = usePage();
  const game = useMemo(() => createGame(entry.rules), [entry]);
  const pasting = stateOf(createPastings)[kind];
  const { text, linesAre } = pasting.value;
  const answer = (change: Partial<Pasting>): void => {
    pasting.value = { ...pasting.value, ...change };
  };
  const unaided = useMemo(
    () => (kind === 'deal' ? pastedDeals(game, text) : [pastedPosition(game, text)]),
    [game, text],
  );
  const answered = useMemo(() => linesAre && pastedDeals(game, text, linesAre), [game, text, linesAre]);
  const chosen = Math.min(pasting.value.chosen ?? 0, unaided.length - 1);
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
          <p role="status">
            {['The cards are read.', ...found.notes, 'position' in found.deal ? '' : madeUpIn(game)].join(
              ' ',
            )}
          </p>
          <Places plan={layoutPlan(game.shape)} slots={slotsOf(game, found.deal)} />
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

function madeUpIn({ precision }: Game): string {
  if (precision === 'suits') return '';
  const courts = precision === 'values' ? ', and so are court cards if only values were given' : '';
  return `Any suit that was left out is made up${courts}.`;
}

function slotsOf(game: Game, deal: Deal): Slots {
  const typed = (card: Card): Slots[number] => ({ rank: rankOf(card), suit: suitOf(card) });
  if ('deck' in deal) return deal.deck.map(typed);
  const slots = [...NO_CARDS];
  for (const [column, places] of (game as ColumnGame).places.entries()) {
    for (const [row, card] of (deal.position as ColumnPosition)[column].entries())
      slots[places[row]] = typed(card);
  }
  return slots;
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
    for (const each of readDeals(text, readingFor(game, linesAre))) {
      const read = seenOnly(each);
      found.push('error' in read ? read : { ...read, deal: typedDeal(read.deck) });
      if (found.length > MOST_DEALS) break;
    }
  } catch (error) {
    return [refusal(error)];
  }
  return found.length > 0 ? found : [{ error: new AddendError('bad-deck', 'There are no cards here yet.') }];
}

function pastedPosition(game: Game, text: string): Pasted {
  try {
    const { position, notes } = readPosition(text, readingFor(game));
    return { deal: toldDeal(game, { written: position }), notes };
  } catch (error) {
    return refusal(error);
  }
}

function refusal(error: unknown): Pasted {
  if (error instanceof AddendError) return { error };
  throw error;
}
