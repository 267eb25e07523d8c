import type { Card } from '../../../cards/card.js';
import type { Game } from '../../../games/game.js';
import { cardsOf, MOST_MOVES, type Move } from '../../../games/move.js';
import { withStep } from '../../../play/history.js';
import { type Marks, type Message, type Mode, marked } from '../../session/mode.js';
import type { Session } from '../../session/session.js';

/** Forced rules let nothing be missed, so Traditional play would only take their paces away. */
export const isGuided = ({ settings }: Session, game: Game): boolean =>
  settings.value.help === 'guided' || game.isForced;

export const canRedeal = ({ table, position }: Session): boolean =>
  table.value.game.judge(position.value, 'redeal').kind === 'move';

/** The move must be legal. */
export function playMove({ messages }: Session, mode: Mode, move: Move, automatic = false): void {
  const { game, history } = mode.table.value;
  if (history.at < MOST_MOVES) mode.setHistory(withStep(game, history, { move, automatic }));
  else
    messages.say({ text: 'This game is as long as a game can be. Undo, or start another.', tone: 'warning' });
}

export function tapCard(session: Session, card: Card): void {
  const cards = session.messages.selection.value;
  attempt(
    session,
    cards.includes(card) ? cards.filter((each) => each !== card) : completed(session, [...cards, card]),
  );
}

/** As a tap on each would, but a card that was selected before stays only if it goes with them. */
export function dropCard(session: Session, card: Card, onto: Card): void {
  const all = [...new Set([...session.messages.selection.value, card, onto])];
  const goTogether = session.table.value.game.judge(session.position.value, all).kind !== 'refused';
  attempt(session, completed(session, goTogether ? all : [card, onto]));
}

/** The whole of the one open move that has these cards, for a player who has asked to be spared the rest. */
function completed(session: Session, cards: readonly Card[]): Move {
  const { game } = session.table.value;
  // Only a take that is due is pointed out, so that finding it is not the player's part.
  if (!session.settings.value.takesInOneTap || !isGuided(session, game) || !game.takesFallDue) return cards;
  const fitting = game
    .moves(session.position.value)
    .filter((move) => cards.every((card) => cardsOf(move).includes(card)))
    .filter((move) => game.judge(session.position.value, move).kind === 'move');
  return fitting.length === 1 ? fitting[0] : cards;
}

/** Plays a selection or a deal if it is a move, and says why not if it isn't. */
export function attempt(session: Session, move: Move): void {
  const { mode, messages } = session;
  const { game } = session.table.value;
  // The result is already saying that the game is over.
  if (session.status.value !== 'playing') return;
  const judgement = game.judge(session.position.value, move);
  const objection = judgement.kind !== 'refused' && mode.value.objection?.(move);
  if (objection) {
    messages.say({ text: objection, tone: 'warning' });
  } else if (judgement.kind === 'partial') {
    const total: Message = { text: judgement.progress, tone: 'total', marks: messages.reply.value?.marks };
    messages.select(cardsOf(move), total.text === '' ? undefined : total);
  } else if (judgement.kind === 'refused') {
    // A slip of the finger onto a card that is out of play leaves the selection as it was.
    const kept = judgement.code === 'not-in-play' ? messages.selection.value : [];
    messages.select(kept, { text: judgement.reason, tone: 'warning' });
  } else if (judgement.kind === 'miss' && isGuided(session, game) && !game.forgivesMisses) {
    const { name, marks } = pointAtZoneOf(session, judgement.overlooked[0]);
    messages.say({
      text: `Not yet: there is a ${game.takeName} to take in ${name}.`,
      tone: 'warning',
      marks,
    });
  } else {
    playMove(session, mode.value, move);
  }
}

/** Where a card lies, without telling which of that zone's cards it is. */
export function pointAtZoneOf(
  { view }: Session,
  card: Card,
): { readonly name: string; readonly marks: Marks } {
  const { zones, inPlay } = view.value;
  const [zone] = zones.filter(({ cards }) => cards.includes(card));
  const free = zone.cards.filter((each) => inPlay.includes(each));
  return { name: zone.name.toLowerCase(), marks: marked(free, 'look') };
}
