import type { Card } from '../../../cards/card.js';
import { counted } from '../../../cards/words.js';
import type { View } from '../../../games/game.js';
import { cardsOf } from '../../../games/move.js';
import type { Table } from '../../current/mode.js';
import { mode, table } from '../../current/mode.js';
import { stockSize } from '../board.js';
import { board } from '../mechanics/mechanics.js';
import { cardNames, cardsByZone, sentences } from './card-words.js';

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
  const { entry, history } = table.value;
  const name = `${entry.name}, ${mode.value.title.toLowerCase()}.`;
  return sentences(
    name,
    history.at > 0 ? `After ${counted(history.at, 'move')}.` : '',
    scoreInWords(table.value),
  );
}

function scoreInWords(table: Table): string {
  const { game, history } = table;
  const { stockName } = board.value;
  const { most, unit } = game.scoring;
  const view = viewAt(table, history.at);
  return sentences(
    `${game.score(history.positions[history.at])} of ${counted(most, unit)} cleared.`,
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
