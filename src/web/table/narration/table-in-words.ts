import { type Card, cardLabel, ORDERED_DECK } from '../../../cards/card.js';
import type { View, Zone } from '../../../games/game.js';
import { cardsOf } from '../../../games/move.js';
import { capitalised, counted, listed } from '../../../util/words.js';
import { fullTitle, type Message, type Table, table, view } from '../../session/mode.js';
import { isStack, stockSize } from '../boards/board.js';
import { asSpoken, spokenCard } from '../cards/wording.js';
import { board, progressAt } from '../boards/boards.js';
import { MARK_WORDS, sentences } from './spoken-words.js';

const END_CARDS = 3;

export const cardNames = (cards: readonly Card[]): string => listed(cards.map(spokenCard));

export function stackInWords({ name, cards }: Zone, size: number): string {
  if (size === 0) return `${name} is empty.`;
  const top = cards.length > 0 ? `. On top: ${cardNames(cards.slice(-1))}` : ', face down';
  return `${name}, ${counted(size, 'card')}${top}.`;
}

export function endsInWords({ name, cards }: Zone): string {
  if (cards.length === 0) return `${name} is empty.`;
  const size = `${name}, ${counted(cards.length, 'card')}`;
  if (cards.length <= 2 * END_CARDS) return `${size}: ${cardNames(cards)}.`;
  return `${size}. It starts with ${cardNames(cards.slice(0, END_CARDS))}. It ends with ${cardNames(cards.slice(-END_CARDS))}.`;
}

/** `four of clubs in pile 2; ace of spades and ten of hearts in pile 3` */
export function cardsByZone(cards: readonly Card[], { zones }: View, link: 'in' | 'to'): string {
  return zones
    .map((zone) => ({ zone, found: zone.cards.filter((card) => cards.includes(card)) }))
    .filter(({ found }) => found.length > 0)
    .map(
      ({ zone, found }) =>
        `${cardNames(found)} ${link} ${isStack(zone) ? 'the ' : ''}${zone.name.toLowerCase()}`,
    )
    .join('; ');
}

export function matesInWords(mates: readonly Card[], view: View): string {
  const tell = (kind: string, isFree: boolean): string => {
    const cards = mates.filter((card) => view.inPlay.includes(card) === isFree);
    return cards.length > 0
      ? `${kind} ${cards.length > 1 ? 'mates' : 'mate'}: ${cardsByZone(cards, view, 'in')}.`
      : '';
  };
  return sentences(tell('Free', true), tell('Buried', false));
}

/** A message as it is spoken: its cards by name, what it highlights, and what it offers. */
export function messageInWords({ title, text, tone, marks, actions = [] }: Message): string {
  const heading = title?.replace(/[^.!?]$/, '$&.');
  const spoken = asSpoken(`${heading ?? ''} ${text}`).trim();
  if (tone === 'total') return spoken;
  const highlights = Object.entries(MARK_WORDS).map(([mark, words]) => {
    const cards = ORDERED_DECK.filter((card) => marks?.get(card) === mark);
    const isTold = cards.every((card) => text.includes(cardLabel(card)));
    if (isTold) return '';
    // What makes a block is which cards share a column.
    const names = mark === 'blocking' ? cardsByZone(cards, view.value, 'in') : cardNames(cards);
    return `${capitalised(words)}: ${names}.`;
  });
  const offers =
    actions.length > 0 ? `Buttons: ${asSpoken(actions.map(({ label }) => label).join('; '))}.` : '';
  return sentences(spoken, ...highlights, offers);
}

/** More cards than this are counted, not named. */
const MOST_NAMED = 6;

/** What happened between two tables, however many moves apart. It tells only what can be seen. */
export function changeInWords(before: Table, now: Table): string {
  const { at, positions } = now.history;

  const from = before.history.at;
  if (before.history.positions[from] === positions[at]) return '';
  if (at < from) return undoingInWords(viewAt(before, from), now);
  if (at === from) return standingInWords();
  if (at === from + 1) return moveInWords(now);
  const taken = now.history.steps.slice(from, at).flatMap(({ move }) => cardsOf(move));
  return sentences(
    `${counted(at - from, 'move')} played, and ${counted(taken.length, 'card')} taken.`,
    scoreInWords(now),
    `Last move: ${moveInWords(now)}`,
  );
}

export function standingInWords(): string {
  const { history } = table.value;
  const name = `${fullTitle.value}.`;
  return sentences(
    name,
    history.at > 0 ? `After ${counted(history.at, 'move')}.` : '',
    scoreInWords(table.value),
  );
}

function scoreInWords(table: Table): string {
  const { game, history } = table;
  const { stockName } = board.value;
  const { done, most, unit } = progressAt(game, history.positions[history.at]);
  const view = viewAt(table, history.at);
  return sentences(
    `${done} of ${counted(most, unit)} cleared.`,
    stockName ? `${stockName}: ${counted(stockSize(view), 'card')}.` : '',
    passInWords(table),
  );
}

function passInWords(table: Table): string {
  const pass = board.value.pass?.(viewAt(table, table.history.at));
  return pass ? `Pass ${pass}.` : '';
}

function moveInWords(table: Table): string {
  const { at, steps } = table.history;
  const { move } = steps[at - 1];
  const [before, now] = [viewAt(table, at - 1), viewAt(table, at)];
  const arrived = arrivals(before, now);
  const onStock = now.zones.find(({ kind }) => kind === 'stock')?.cards ?? [];
  const laid = arrived.filter((card) => !onStock.includes(card));
  const dealt = sentences(
    laid.length > 0 ? `Dealt ${arrivalsInWords(laid, now)}.` : '',
    laid.length < arrived.length ? `The stock shows ${cardNames(onStock)}.` : '',
  );
  if (move === 'redeal') return sentences('Turned the waste over.', passInWords(table), dealt);
  if (move === 'deal') return dealt;
  const freed = now.inPlay.filter((card) => !before.inPlay.includes(card) && !arrived.includes(card));
  const emptied = now.zones.filter(
    ({ cards }, zone) => cards.length === 0 && before.zones[zone].cards.length > 0,
  );
  return sentences(
    `Took ${cardNames(move)}.`,
    dealt,
    ...emptied.map(({ name }) => `${name} is empty.`),
    freed.length > 0 ? `Now free: ${cardsByZone(freed, now, 'in')}.` : '',
  );
}

function undoingInWords(before: View, table: Table): string {
  const { at } = table.history;
  const now = viewAt(table, at);
  const [returned, gone] = [arrivals(before, now), arrivals(now, before)];
  return sentences(
    at === 0 ? 'Back at the start.' : `Back to move ${at}.`,
    returned.length > 0 ? `Returned ${arrivalsInWords(returned, now)}.` : '',
    gone.length > 0 && gone.length <= MOST_NAMED ? `Picked up ${cardNames(gone)}.` : '',
  );
}

function arrivalsInWords(cards: readonly Card[], view: View): string {
  return cards.length > MOST_NAMED ? counted(cards.length, 'card') : cardsByZone(cards, view, 'to');
}

/** The cards that lie in a zone where they did not before. */
function arrivals(before: View, now: View): Card[] {
  return now.zones.flatMap(({ cards }, zone) =>
    cards.filter((card) => !before.zones[zone]?.cards.includes(card)),
  );
}

const viewAt = ({ game, history }: Table, at: number): View => game.view(history.positions[at]);
