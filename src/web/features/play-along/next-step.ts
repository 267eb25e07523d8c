import type { Card } from '../../../cards/card.js';
import { isUnseen } from '../../../cards/unseen.js';
import type { Game, Position, Zone } from '../../../games/game.js';
import { unseenToName } from '../../../games/told-start.js';
import { takesDue } from '../../../play/due-takes.js';
import { currentPosition } from '../../../play/history.js';
import type { TableState } from '../../session/mode.js';

/** What the real cards are waiting for. The prompt and the controls both follow it. */
export type NextStep =
  /** An unseen card has been turned up. */
  | { readonly kind: 'name'; readonly card: Card; readonly zone: Zone }
  | { readonly kind: 'take'; readonly takes: readonly (readonly Card[])[] }
  /** `card` is the one that it would show, which may be unseen. */
  | { readonly kind: 'deal'; readonly card: Card; readonly zone: Zone }
  | { readonly kind: 'redeal' }
  /** The player looks for a move on the table. */
  | { readonly kind: 'look' };

export function nextStep({ game, history }: TableState): NextStep {
  const now = currentPosition(history);
  const [unnamed] = unseenToName(game, now);
  if (unnamed !== undefined) return { kind: 'name', ...holding(game, now, unnamed) };
  const takes = takesDue(game, now);
  if (takes.length > 0) return { kind: 'take', takes };
  if (game.judge(now, 'redeal').kind === 'move') return { kind: 'redeal' };
  if (game.judge(now, 'deal').kind !== 'move') return { kind: 'look' };
  return { kind: 'deal', ...nextDealt(game, now) };
}

interface Placed {
  readonly card: Card;
  readonly zone: Zone;
}

const holding = (game: Game, position: Position, card: Card): Placed => ({
  card,
  zone: game.view(position).zones.filter(({ cards }) => cards.includes(card))[0],
});

/** The card that a deal would show, and where. */
export function nextDealt(game: Game, now: Position): Placed {
  const after = game.apply(now, 'deal');
  const before = game.view(now).zones;
  const moved = game
    .view(after)
    .zones.flatMap(({ cards }, zone) => cards.filter((card) => !before[zone].cards.includes(card)));
  return holding(game, after, moved.find(isUnseen) ?? moved[0]);
}
