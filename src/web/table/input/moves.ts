import { computed } from '@preact/signals';
import type { Card } from '../../../cards/card.js';
import { cardsOf, MOST_MOVES, type Move } from '../../../games/move.js';
import { withStep } from '../../../play/history.js';
import { marked, reply, say, select, selection } from '../../session/messages.js';
import { type Marks, type Message, mode, position, status, table, view } from '../../session/mode.js';
import { settings } from '../../session/settings.js';
import { isGuided } from '../guided.js';
import { board } from '../boards/boards.js';

export const canRedeal = computed(() => table.value.game.judge(position.value, 'redeal').kind === 'move');

/** The move must be legal. */
export function play(move: Move, automatic = false): void {
  const { game, history } = table.value;
  if (history.at < MOST_MOVES) mode.value.setHistory(withStep(game, history, { move, automatic }));
  else say({ text: 'This game is as long as a game can be. Undo, or start another.', tone: 'warning' });
}

export function tapCard(card: Card): void {
  const cards = selection.value;
  attempt(cards.includes(card) ? cards.filter((each) => each !== card) : completed([...cards, card]));
}

/** As a tap on each would, but a card that was selected before stays only if it goes with them. */
export function dropCard(card: Card, onto: Card): void {
  const all = [...new Set([...selection.value, card, onto])];
  const goTogether = table.value.game.judge(position.value, all).kind !== 'refused';
  attempt(completed(goTogether ? all : [card, onto]));
}

/** The whole of the one open move that has these cards, for a player who has asked to be spared the rest. */
function completed(cards: readonly Card[]): Move {
  // Only a game with paces has its moves pointed out, so that finding them is not the player's part.
  if (!settings.value.takesInOneTap || !isGuided.value || !board.value.hasPaces) return cards;
  const { game } = table.value;
  const fitting = game
    .moves(position.value)
    .filter((move) => cards.every((card) => cardsOf(move).includes(card)))
    .filter((move) => game.judge(position.value, move).kind === 'move');
  return fitting.length === 1 ? fitting[0] : cards;
}

/** Plays a selection or a deal if it is a move, and says why not if it isn't. */
export function attempt(move: Move): void {
  const { game } = table.value;
  // The result is already saying that the game is over.
  if (status.value !== 'playing') return;
  const judgement = game.judge(position.value, move);
  const objection = judgement.kind !== 'refused' && mode.value.objection?.(move);
  if (objection) {
    say({ text: objection, tone: 'warning' });
  } else if (judgement.kind === 'partial') {
    const total: Message = { text: judgement.progress, tone: 'total', marks: reply.value?.marks };
    select(cardsOf(move), total.text === '' ? undefined : total);
  } else if (judgement.kind === 'refused') {
    // A slip of the finger onto a card that is out of play leaves the selection as it was.
    const kept = judgement.code === 'not-in-play' ? selection.value : [];
    select(kept, { text: judgement.reason, tone: 'warning' });
  } else if (judgement.kind === 'miss' && isGuided.value && !game.forgivesMisses) {
    const { name, marks } = pointAtZoneOf(judgement.overlooked[0]);
    say({ text: `Not yet: there is a ${game.takeName} to take in ${name}.`, tone: 'warning', marks });
  } else {
    play(move);
  }
}

/** Where a card lies, without telling which of that zone's cards it is. */
export function pointAtZoneOf(card: Card): { readonly name: string; readonly marks: Marks } {
  const { zones, inPlay } = view.value;
  const [zone] = zones.filter(({ cards }) => cards.includes(card));
  const free = zone.cards.filter((each) => inPlay.includes(each));
  return { name: zone.name.toLowerCase(), marks: marked(free, 'look') };
}
