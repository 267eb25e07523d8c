import { type Card, cardFromCode } from '../../../cards/card.js';
import type { Drag } from '../../ui/tap.js';
import type { Box } from '../boards/board.js';
import { prefersStillness } from '../felt/card-motion.js';
import type { TableSession } from '../table-session.js';
import { dropCard } from './moves.js';

const RETURN_MS = 160;
/** A card that goes with the dropped one counts as this many times more covered than it is. */
const PULL_OF_A_MATCH = 4;

const faceIn = (spot: HTMLElement): HTMLElement => spot.querySelector('.face') as HTMLElement;

/** Only the drawing is carried. The card's place keeps the pointer, and hides nothing from a hit test. */
export function dragOf(session: TableSession, card: Card): Drag {
  return {
    move(spot, { x, y }): void {
      session.mates.dragged.value = card;
      faceIn(spot).style.transform = `translate(${x}px, ${y}px)`;
    },
    end(spot, isDropped): void {
      const face = faceIn(spot);
      const onto = isDropped && spot.isConnected ? targetOf(session, card, face) : undefined;
      session.mates.dragged.value = undefined;
      if (onto !== undefined) dropCard(session, card, onto);
      requestAnimationFrame(() => {
        // By now a card that was taken is leaving, from where it was dropped.
        if (!spot.isConnected) return;
        const { transform } = face.style;
        face.style.transform = '';
        if (!prefersStillness()) face.animate({ transform: [transform, 'none'], zIndex: [5, 5] }, RETURN_MS);
      });
    },
  };
}

function targetOf({ table, position }: TableSession, card: Card, face: HTMLElement): Card | undefined {
  const spots = [...document.querySelectorAll<HTMLElement>('.spot[data-card]')];
  const places = new Map(
    spots.map((spot) => [cardFromCode(spot.dataset.card ?? '') as Card, spot.getBoundingClientRect()]),
  );
  const matches = (other: Card): boolean =>
    other !== card && table.value.game.judge(position.value, [card, other]).kind !== 'refused';
  const under = cardUnder(face.getBoundingClientRect(), places, matches);
  return under === card ? undefined : under;
}

/** The card that a dropped one covers most, wherever the finger held it. */
export function cardUnder(
  dropped: Box,
  places: ReadonlyMap<Card, Box>,
  matches: (card: Card) => boolean,
): Card | undefined {
  const claims = [...places]
    .map(([card, box]) => ({ card, area: overlap(dropped, box) }))
    .filter(({ area }) => area > 0)
    .map(({ card, area }) => ({ card, claim: matches(card) ? PULL_OF_A_MATCH * area : area }));
  return claims.sort((first, second) => second.claim - first.claim).at(0)?.card;
}

function overlap(first: Box, second: Box): number {
  const shared = (start: 'x' | 'y', length: 'width' | 'height'): number =>
    Math.min(first[start] + first[length], second[start] + second[length]) -
    Math.max(first[start], second[start]);
  return Math.max(0, shared('x', 'width')) * Math.max(0, shared('y', 'height'));
}
