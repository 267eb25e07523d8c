import type { Card } from '../../../cards/card.js';
import { takesDue } from '../../../play/due-takes.js';
import type { Session } from '../../session/session.js';
import { isGuided } from './moves.js';

/** The takes that are open, in a game where to pass them over is as fair a move as to make one. */
export function takesToWeigh({ table, position }: Session): (readonly Card[])[] {
  const { game } = table.value;
  return game.passingIsPlay ? takesDue(game, position.value) : [];
}

/** Those that the table points out. Traditional play leaves them to be found. */
export const takesShown = (session: Session): (readonly Card[])[] =>
  session.status.value === 'playing' && isGuided(session, session.table.value.game)
    ? takesToWeigh(session)
    : [];
