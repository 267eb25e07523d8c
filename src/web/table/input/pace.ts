import { effect } from '@preact/signals';
import type { Card } from '../../../cards/card.js';
import { carefulMoves } from '../../../games/judging.js';
import type { Move } from '../../../games/move.js';
import { currentPosition } from '../../../play/history.js';
import type { AutomaticStep, TableState } from '../../session/mode.js';
import type { Session } from '../../session/session.js';
import type { Pace } from '../../session/settings.js';
import { boardOn } from '../boards/boards.js';
import { attempt, isGuided, playMove, tapCard } from './moves.js';

const MS_PER_MOVE_AT_SPEED: readonly number[] = [1100, 650, 380, 200, 70];

export const msPerMove = ({ settings }: Session): number => MS_PER_MOVE_AT_SPEED[settings.value.speed - 1];

/** An automatic pace would give away what there is to take, so Traditional play is manual. */
export const hasPaces = (session: Session): boolean =>
  boardOn(session).hasPaces === true && session.allows('pace') && isGuided(session, session.table.value.game);

/** Where passing is play, every take is a choice, so no pace goes beyond one. */
export function paceOf(session: Session): Pace {
  const pace = hasPaces(session) ? session.settings.value.pace : 'manual';
  return pace === 'until-choice' && session.table.value.game.passingIsPlay ? 'until-trio' : pace;
}

/** The move that the pace would make here, unless it is the player's turn. */
function pacedStep(session: Session): AutomaticStep | undefined {
  if (paceOf(session) === 'manual' || session.status.value !== 'playing') return undefined;
  const [move, another] = choicesAt(session.table.value);
  if (!move || another || (move !== 'deal' && paceOf(session) !== 'until-choice')) return undefined;
  // What is taken lies for longer, so that it can be seen before it goes.
  return { wait: move === 'deal' ? 1 : 1.8, take: () => playMove(session, session.mode.value, move, true) };
}

const nextStep = (session: Session): AutomaticStep | undefined =>
  session.mode.value.automaticStep?.() ?? pacedStep(session);

/** The pace or the mode is making the moves. */
export const isRunning = (session: Session): boolean =>
  session.running.value && nextStep(session) !== undefined;

/** The moves that forfeit nothing. */
export function choicesAt({ game, history }: TableState): Move[] {
  const now = currentPosition(history);
  return game.forgivesMisses ? game.moves(now) : carefulMoves(game, now);
}

export function dealOrPause(session: Session): void {
  const wasRunning = isRunning(session);
  session.running.value = !wasRunning && paceOf(session) !== 'manual';
  if (wasRunning) return;
  const step = pacedStep(session);
  if (step) step.take();
  else attempt(session, 'deal');
}

/** While cards are being played for the player, a press on one only stops them. */
export function tapOrPause(session: Session, card: Card): void {
  if (isRunning(session)) session.pause();
  else tapCard(session, card);
}

export function keepPace(session: Session): void {
  effect(() => {
    const step = session.running.value && nextStep(session);
    if (!step) return undefined;
    const timer = setTimeout(step.take, step.wait * msPerMove(session));
    return (): void => clearTimeout(timer);
  });
}
