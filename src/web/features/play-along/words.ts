import { type Card, cardLabel, rankLabel, rankOf } from '../../../cards/card.js';
import { isUnseen } from '../../../cards/unseen.js';
import type { Game, Zone } from '../../../games/game.js';
import { zoneHolding } from '../../../play/due-takes.js';
import { currentPosition } from '../../../play/history.js';
import { counted, sentences } from '../../../util/words.js';
import { type Message, marked, type TableState } from '../../session/mode.js';
import { isStack } from '../../table/boards/board.js';
import { boardFor } from '../../table/boards/boards.js';
import { handlingOn } from './handling.js';
import { type NextStep, nextDealt, nextStep } from './next-step.js';

export const ranksOf = (cards: readonly Card[]): string =>
  cards.map((card) => rankLabel(rankOf(card))).join(', ');

const zoneInWords = (zone: Zone): string => `${isStack(zone) ? 'the ' : ''}${zone.name.toLowerCase()}`;

/** A take may be passed over, and there is a card to deal in its place. */
export const mayPass = ({ game, history }: TableState): boolean =>
  game.forgivesMisses && game.judge(currentPosition(history), 'deal').kind !== 'refused';

export function promptAlong(table: TableState): Message {
  const step = nextStep(table);
  const { game, history } = table;
  const pass = boardFor(game).pass?.(game.view(currentPosition(history)));
  return {
    text: sentences(catchingUp(table), stepInWords(table, step)),
    aside: pass && `Pass ${pass}.`,
    marks: marksOf(step, game),
    isStanding: step.kind === 'look',
  };
}

function marksOf(step: NextStep, { passingIsPlay }: Game): Message['marks'] {
  if (step.kind === 'take')
    return marked(step.takes.flat(), step.takes.length > 1 || passingIsPlay ? 'look' : 'play');
  return step.kind === 'name' ? marked([step.card], 'look') : undefined;
}

function stepInWords(table: TableState, step: NextStep): string {
  const { game, history } = table;
  const position = currentPosition(history);
  const first = game.takesFallDue ? '' : `Tap a ${game.takeName} to take it.`;
  switch (step.kind) {
    case 'name':
      return `Which card is turned up in ${zoneInWords(step.zone)}? Tap its rank.`;
    case 'take': {
      const { name } = zoneHolding(game, position, step.takes[0]);
      if (step.takes.length > 1)
        return `${name} has ${counted(step.takes.length, game.takeName)}. You choose.`;
      const how = mayPass(table)
        ? 'Take it, or pass it over.'
        : handlingOn(table)?.howToTake(table, step.takes[0]);
      return sentences(`${name} has a ${game.takeName}.`, how ?? '');
    }
    case 'deal': {
      const where = zoneInWords(step.zone);
      if (!isUnseen(step.card)) return sentences(first, `Next is ${cardLabel(step.card)}, on ${where}.`);
      const what =
        step.zone.kind === 'stock' ? ', and tap the rank that turns up' : ` to ${where}, and tap its rank`;
      return sentences(
        first,
        `${first ? 'Or deal' : 'Deal'} a card${what}.`,
        `${game.view(position).unseen.length} to go.`,
      );
    }
    case 'redeal':
      return 'The stock is empty. Take what you can, then redeal.';
    case 'look':
      return boardFor(game).instruction;
  }
}

/** What the real cards must do to catch up with the last tap, where that was not said before it. */
export function catchingUp(table: TableState): string {
  const { at, steps } = table.history;
  const last = steps[at - 1];
  if (!last) return '';
  const before = { ...table, history: { ...table.history, at: at - 1 } };
  const step = nextStep(before);
  if (last.automatic && step.kind === 'deal') {
    const count = at - steps.findLastIndex(({ automatic }, index) => index < at && !automatic);
    const ending = isUnseen(step.card)
      ? ''
      : `, ending with ${cardLabel(step.card)} on ${zoneInWords(step.zone)}`;
    return `Deal ${counted(count, 'card')}${ending}.`;
  }
  if (step.kind !== 'take' || (step.takes.length === 1 && !mayPass(before))) return '';
  const { move } = last;
  if (typeof move === 'string') {
    const dealt = nextDealt(table.game, currentPosition(before.history));
    // Once the card is known there may be a new trio, which "Leave it" would seem to be about.
    return isUnseen(dealt.card)
      ? 'Leave it, and deal a card.'
      : `You passed, and dealt ${cardLabel(dealt.card)}.`;
  }
  // The rules give the order in which the cards are picked up, whatever order they were tapped in.
  const taken = step.takes.find((take) => take.every((card) => move.includes(card))) ?? move;
  return handlingOn(table)?.howToTake(table, taken) ?? '';
}
