import { type Card, cardFromCode } from '../../../cards/card.js';
import type { Session } from '../../session/session.js';
import type { Drag, Point } from '../../ui/tap.js';
import { prefersStillness } from '../felt/card-motion.js';
import type { TableSession } from '../table-session.js';
import { dropCard } from './moves.js';

const RETURN_MS = 160;

const faceIn = (spot: HTMLElement): HTMLElement => spot.querySelector('.face') as HTMLElement;
const cardAt = (element: Element | null): Card | undefined =>
  cardFromCode(element?.closest<HTMLElement>('[data-card]')?.dataset.card ?? '');

/** Only the drawing is carried. The card's place keeps the pointer, and hides nothing from a hit test. */
export function dragOf(session: TableSession, card: Card): Drag {
  return {
    move(spot, { x, y }): void {
      session.mates.dragged.value = card;
      faceIn(spot).style.transform = `translate(${x}px, ${y}px)`;
    },
    end(spot, at): void {
      const face = faceIn(spot);
      const onto = at && spot.isConnected ? targetOf(session, card, face, at) : undefined;
      session.mates.dragged.value = undefined;
      if (onto !== undefined) dropCard(session, card, onto);
      // By then a card that was taken has left, from where it was dropped.
      requestAnimationFrame(() => {
        const { transform } = face.style;
        face.style.transform = '';
        if (!prefersStillness()) face.animate({ transform: [transform, 'none'], zIndex: [5, 5] }, RETURN_MS);
      });
    },
  };
}

/** The card under the pointer. A drop on bare felt still counts if a corner touches just one card that it can take. */
function targetOf(
  { table, position }: Session,
  card: Card,
  face: HTMLElement,
  { x, y }: Point,
): Card | undefined {
  const under = cardAt(document.elementFromPoint(x, y));
  if (under !== undefined) return under === card ? undefined : under;
  const { left, right, top, bottom } = face.getBoundingClientRect();
  const touched = [left, right].flatMap((across) =>
    [top, bottom].flatMap((down) => cardAt(document.elementFromPoint(across, down)) ?? []),
  );
  const takers = [...new Set(touched)].filter(
    (other) => other !== card && table.value.game.judge(position.value, [card, other]).kind === 'move',
  );
  return takers.length === 1 ? takers[0] : undefined;
}
