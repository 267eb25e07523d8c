import { type Card, cardLabel, ORDERED_DECK } from '../../../cards/card.js';
import type { View, Zone } from '../../../games/game.js';
import { cardsOf } from '../../../games/move.js';
import { capitalised, counted, listed, sentences } from '../../../util/words.js';
import { fullTitle, type Mark, type Message, type Mode, type TableState } from '../../session/mode.js';
import { END_CARDS, isStack, type Spot, stockSize } from '../boards/board.js';
import { boardFor, progressAt, scoreVerb } from '../boards/boards.js';
import { asSpoken, spokenCard } from '../cards/wording.js';

export const MARK_WORDS: Readonly<Record<Mark, string>> = {
  look: 'marked to look at',
  play: 'marked to take',
  wrong: 'marked as a mistake',
  blocking: 'marked as blocking',
};

/** `pile 3, 2 from the top`, counting from the nearer end. A zone that lies in a row has a left and a right. */
export function placeInWords(zone: string, index: number, spots: readonly Spot[]): string {
  const name = zone.toLowerCase();
  const { length } = spots;
  if (length === 1) return name;
  const [first, last] = spots[0].y === spots[length - 1].y ? ['left', 'right'] : ['top', 'bottom'];
  const [count, end] = index < (length - 1) / 2 ? [index + 1, first] : [length - index, last];
  return count === 1 ? `${name}, ${end}` : `${name}, ${count} from the ${end}`;
}

/** `the row, first`, `the row, 2 from the end` */
export function placeInRow(zone: string, index: number, { length }: readonly Spot[]): string {
  const [count, end, edge] =
    index < length / 2 ? [index + 1, 'start', 'first'] : [length - index, 'end', 'last'];
  return `${zone.toLowerCase()}, ${count === 1 ? edge : `${count} from the ${end}`}`;
}

/** In a pile that is squared up, the top is the card that shows. */
export function placeInStack(zone: string, index: number, { length }: readonly Spot[]): string {
  const depth = length - 1 - index;
  return `${zone.toLowerCase()}, ${depth === 0 ? 'top' : `${depth} under the top`}`;
}

const cardNames = (table: TableState, cards: readonly Card[]): string =>
  listed(cards.map((card) => spokenCard(table, card)));
const viewOf = (table: TableState): View => viewAt(table, table.history.at);

export function stackInWords(table: TableState, { name, cards }: Zone, size: number): string {
  if (size === 0) return `${name} is empty.`;
  const top = cards.length > 0 ? `. On top: ${cardNames(table, cards.slice(-1))}` : ', face down';
  return `${name}, ${counted(size, 'card')}${top}.`;
}

export function endsInWords(table: TableState, { name, cards }: Zone): string {
  if (cards.length === 0) return `${name} is empty.`;
  const size = `${name}, ${counted(cards.length, 'card')}`;
  if (cards.length <= 2 * END_CARDS) return `${size}: ${cardNames(table, cards)}.`;
  return `${size}. It starts with ${cardNames(table, cards.slice(0, END_CARDS))}. It ends with ${cardNames(table, cards.slice(-END_CARDS))}.`;
}

/** `four of clubs in pile 2; ace of spades and ten of hearts in pile 3` */
export function cardsByZone(table: TableState, cards: readonly Card[], link: 'in' | 'to'): string {
  return viewOf(table)
    .zones.map((zone) => ({ zone, found: zone.cards.filter((card) => cards.includes(card)) }))
    .filter(({ found }) => found.length > 0)
    .map(
      ({ zone, found }) =>
        `${cardNames(table, found)} ${link} ${isStack(zone) ? 'the ' : ''}${zone.name.toLowerCase()}`,
    )
    .join('; ');
}

export function matesInWords(table: TableState, mates: readonly Card[]): string {
  const view = viewOf(table);
  const tell = (kind: string, isFree: boolean): string => {
    const cards = mates.filter((card) => view.inPlay.includes(card) === isFree);
    return cards.length > 0
      ? `${kind} ${cards.length > 1 ? 'mates' : 'mate'}: ${cardsByZone(table, cards, 'in')}.`
      : '';
  };
  return sentences(tell('Free', true), tell('Buried', false));
}

/** A message as it is spoken: its cards by name, what it highlights, and what it offers. */
export function messageInWords(
  table: TableState,
  { title, text, tone, marks, actions = [] }: Message,
): string {
  const heading = title?.replace(/[^.!?]$/, '$&.');
  const spoken = asSpoken(table, `${heading ?? ''} ${text}`).trim();
  if (tone === 'total') return spoken;
  const highlights = Object.entries(MARK_WORDS).map(([mark, words]) => {
    const cards = ORDERED_DECK.filter((card) => marks?.get(card) === mark);
    const isTold = cards.every((card) => text.includes(cardLabel(card)));
    if (isTold) return '';
    // What makes a block is which cards share a column.
    const names = mark === 'blocking' ? cardsByZone(table, cards, 'in') : cardNames(table, cards);
    return `${capitalised(words)}: ${names}.`;
  });
  const offers =
    actions.length > 0 ? `Buttons: ${asSpoken(table, actions.map(({ label }) => label).join('; '))}.` : '';
  return sentences(spoken, ...highlights, offers);
}

/** More cards than this are counted, not named. */
const MOST_NAMED = 6;

/** What happened between two tables, however many moves apart. It tells only what can be seen. */
export function changeInWords(before: TableState, mode: Mode): string {
  const now = mode.table.value;
  const { at, positions } = now.history;
  const from = before.history.at;
  if (before.history.positions[from] === positions[at]) return '';
  if (at < from) return undoingInWords(viewAt(before, from), now);
  if (at === from) return standingInWords(mode);
  if (at === from + 1) return moveInWords(now);
  const taken = now.history.steps.slice(from, at).flatMap(({ move }) => cardsOf(move));
  return sentences(
    `${counted(at - from, 'move')} played, and ${counted(taken.length, 'card')} taken.`,
    scoreInWords(now),
    `Last move: ${moveInWords(now)}`,
  );
}

export function standingInWords(mode: Mode): string {
  const { history } = mode.table.value;
  return sentences(
    `${fullTitle(mode)}.`,
    history.at > 0 ? `After ${counted(history.at, 'move')}.` : '',
    scoreInWords(mode.table.value),
  );
}

function scoreInWords(table: TableState): string {
  const { game, history } = table;
  const { stockName } = boardFor(game);
  const { done, most, unit } = progressAt(game, history.positions[history.at]);
  return sentences(
    `${done} of ${counted(most, unit)} ${scoreVerb(game)}.`,
    stockName ? `${stockName}: ${counted(stockSize(viewOf(table)), 'card')}.` : '',
    passInWords(table),
  );
}

function passInWords(table: TableState): string {
  const pass = boardFor(table.game).pass?.(viewOf(table));
  return pass ? `Pass ${pass}.` : '';
}

function moveInWords(table: TableState): string {
  const { at, steps } = table.history;
  const { move } = steps[at - 1];
  const [before, now] = [viewAt(table, at - 1), viewAt(table, at)];
  const arrived = arrivals(before, now);
  const onStock = now.zones.find(({ kind }) => kind === 'stock')?.cards ?? [];
  const laid = arrived.filter((card) => !onStock.includes(card));
  const dealt = sentences(
    laid.length > 0 ? `Dealt ${arrivalsInWords(table, laid)}.` : '',
    laid.length < arrived.length ? `The stock shows ${cardNames(table, onStock)}.` : '',
  );
  if (move === 'redeal') return sentences('Turned the waste over.', passInWords(table), dealt);
  if (move === 'deal') return dealt;
  const freed = now.inPlay.filter((card) => !before.inPlay.includes(card) && !arrived.includes(card));
  const emptied = now.zones.filter(
    ({ cards }, zone) => cards.length === 0 && before.zones[zone].cards.length > 0,
  );
  return sentences(
    `Took ${cardNames(table, move)}.`,
    dealt,
    ...emptied.map(({ name }) => `${name} is empty.`),
    freed.length > 0 ? `Now free: ${cardsByZone(table, freed, 'in')}.` : '',
  );
}

function undoingInWords(before: View, table: TableState): string {
  const { at } = table.history;
  const now = viewAt(table, at);
  const [returned, gone] = [arrivals(before, now), arrivals(now, before)];
  return sentences(
    at === 0 ? 'Back at the start.' : `Back to move ${at}.`,
    returned.length > 0 ? `Returned ${arrivalsInWords(table, returned)}.` : '',
    gone.length > 0 && gone.length <= MOST_NAMED ? `Picked up ${cardNames(table, gone)}.` : '',
  );
}

function arrivalsInWords(table: TableState, cards: readonly Card[]): string {
  return cards.length > MOST_NAMED ? counted(cards.length, 'card') : cardsByZone(table, cards, 'to');
}

/** The cards that lie in a zone where they did not before. */
function arrivals(before: View, now: View): Card[] {
  return now.zones.flatMap(({ cards }, zone) =>
    cards.filter((card) => !before.zones[zone]?.cards.includes(card)),
  );
}

const viewAt = ({ game, history }: TableState, at: number): View => game.view(history.positions[at]);
