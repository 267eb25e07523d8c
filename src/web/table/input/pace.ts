import { computed, effect } from '@preact/signals';
import { carefulMoves } from '../../../games/judging.js';
import type { Move } from '../../../games/move.js';
import { currentPosition } from '../../../play/history.js';
import { type AutomaticStep, allows, mode, running, status, type Table, table } from '../../session/mode.js';
import { settings } from '../../session/settings.js';
import { isGuided } from '../guided.js';
import { board } from '../boards/boards.js';
import { attempt, play } from './moves.js';

const MS_PER_MOVE_AT_SPEED: readonly number[] = [1100, 650, 380, 200, 70];

export const msPerMove = computed(() => MS_PER_MOVE_AT_SPEED[settings.value.speed - 1]);

/** An automatic pace would give away what there is to take, so Traditional play is manual. */
export const hasPaces = computed(() => board.value.hasPaces && allows('pace') && isGuided.value);
export const pace = computed(() => (hasPaces.value ? settings.value.pace : 'manual'));

/** The move that the pace would make here, unless it is the player's turn. */
const pacedStep = computed((): AutomaticStep | undefined => {
  if (pace.value === 'manual' || status.value !== 'playing') return undefined;
  const [move, another] = choicesAt(table.value);
  if (!move || another || (move !== 'deal' && pace.value !== 'until-choice')) return undefined;
  // What is taken lies for longer, so that it can be seen before it goes.
  return { wait: move === 'deal' ? 1 : 1.8, take: () => play(move, true) };
});

const nextStep = computed(() => mode.value.automaticStep?.() ?? pacedStep.value);

/** The pace or the mode is making the moves. */
export const isRunning = computed(() => running.value && nextStep.value !== undefined);

/** The moves that forfeit nothing. */
export function choicesAt({ game, history }: Table): Move[] {
  const now = currentPosition(history);
  return game.forgivesMisses ? game.moves(now) : carefulMoves(game, now);
}

export function dealOrPause(): void {
  const wasRunning = isRunning.value;
  running.value = !wasRunning && pace.value !== 'manual';
  if (wasRunning) return;
  if (pacedStep.value) pacedStep.value.take();
  else attempt('deal');
}

export function keepPace(): void {
  effect(() => {
    const step = running.value && nextStep.value;
    if (!step) return undefined;
    const timer = setTimeout(step.take, step.wait * msPerMove.value);
    return (): void => clearTimeout(timer);
  });
}
