import { sum } from '../../../util/lists.js';
import type { Box, Spot } from '../boards/board.js';
import { boardFor } from '../boards/boards.js';
import { faceOf, type Scene, spotsOf } from './scene.js';

/* How cards travel. Nothing but transform and opacity is animated, which keeps the main thread free. */

const DEAL_MS = 380;
const SLIDE_MS = 240;
const TAKE_MS = 820;
const OPENING_STAGGER_MS = 12;
/** Gaps are filled one after another, once the taken cards have lifted. */
const REFILL_STAGGER_MS = 110;
const SETTLING = 'cubic-bezier(.2, .7, .3, 1)';
/** A card in the air passes over the rest. */
const ALOFT = '4';

/** The element that holds the cards, and where they fly from and to, as seen from it. */
export interface Cloth {
  readonly root: HTMLElement;
  readonly width: number;
  readonly stock: Box;
  readonly score: Box;
}

export function measureCloth(root: HTMLElement): Cloth {
  const box = root.getBoundingClientRect();
  return { root, width: box.width, stock: anchor('stock', box), score: anchor('score', box) };
}

/** `leaving` has the drawing of each card that has just left the table. */
export function fly(cloth: Cloth, before: Scene, now: Scene, leaving: ReadonlyMap<Spot, HTMLElement>): void {
  const { root } = cloth;
  const { table, layout, msPerMove = Infinity } = now;
  const { at, steps } = table.history;
  const board = boardFor(table.game);
  const isBackwards = at < before.table.history.at;
  const move = steps.at(isBackwards ? at : at - 1)?.move;
  const isTake = typeof move === 'object' && at === before.table.history.at + 1;
  const takenTo = move === 'redeal' ? 'stock' : board.takenTo;
  const tempo = Math.min(1, (1.2 * msPerMove) / DEAL_MS);
  const earlier = table.game === before.table.game ? spotsOf(before.layout) : undefined;
  const spots = [...spotsOf(layout).values()];
  const arriving = spots
    .filter(({ card }) => !earlier?.has(card))
    .sort((first, second) => first.y - second.y);
  const source = cloth[isBackwards || !board.stockName ? takenTo : 'stock'];
  const sink = cloth[isBackwards ? 'stock' : takenTo];

  for (const [index, spot] of arriving.entries()) {
    const delay = tempo * (isTake ? (index + 1) * REFILL_STAGGER_MS : index * OPENING_STAGGER_MS);
    const face = faceOf(root, spot.card);
    const flight = face.animate(dealing(source, spot), {
      duration: tempo * DEAL_MS,
      delay,
      easing: SETTLING,
      fill: 'backwards',
    });
    if (arriving.length > 1) continue;
    face.style.zIndex = ALOFT;
    flight.onfinish = flight.oncancel = (): string => face.style.removeProperty('z-index');
  }
  for (const spot of layout.cardWidth === before.layout.cardWidth ? spots : []) {
    const from = earlier?.get(spot.card) ?? spot;
    if (Math.hypot(from.x - spot.x, from.y - spot.y) > 2)
      faceOf(root, spot.card).animate(
        { transform: [shift(spot, from), 'none'] },
        { duration: tempo * SLIDE_MS, easing: SETTLING },
      );
  }
  for (const [spot, face] of leaving) {
    const start = { transform: face.style.transform || 'none', easing: SETTLING };
    const shown = isTake ? fanned(spot, [...leaving.keys()], cloth.width) : [];
    // At the last it slides beneath the hand, which stands higher than any card.
    const end = [
      { offset: 0.9, opacity: 1 },
      { transform: shift(spot, sink), opacity: 0 },
    ];
    Object.assign(face.style, { left: `${spot.x}px`, top: `${spot.y}px`, zIndex: '' });
    face.classList.add('leaving');
    root.parentElement?.append(face);
    const flight = face.animate([start, ...shown, ...end], tempo * (isTake ? TAKE_MS : DEAL_MS));
    flight.onfinish = flight.oncancel = (): void => face.remove();
  }
}

/** Where a part of the page lies, as seen from the cloth. */
function anchor(name: 'stock' | 'score', cloth: Box): Box {
  const { x, y, width, height } =
    document.querySelector(`[data-anchor="${name}"]`)?.getBoundingClientRect() ?? new DOMRect();
  return { x: x - cloth.x, y: y - cloth.y, width: Math.min(width, height), height };
}

/** It leaves the stock edge on, turns face up in the air, and settles. */
function dealing(stock: Box, spot: Spot): Keyframe[] {
  const onTheWay = {
    ...spot,
    x: (stock.x + 2 * spot.x) / 3,
    y: (stock.y + 2 * spot.y) / 3,
    width: 1.15 * spot.width,
  };
  const lean = Math.sign(spot.x - stock.x);
  return [
    { transform: shift(spot, stock, 14 * lean, 0.1), opacity: 0 },
    { offset: 0.1, opacity: 1 },
    { offset: 0.65, transform: shift(spot, onTheWay, 7 * lean) },
    { transform: shift(spot, spot) },
  ];
}

/** Taken cards come together as a fan, and are held for a moment so that they can be read. */
function fanned(spot: Spot, taken: readonly Spot[], clothWidth: number): Keyframe[] {
  const middle = (side: 'x' | 'y'): number => sum(taken.map((each) => each[side])) / taken.length;
  const width = 1.15 * spot.width;
  const [step, half] = [0.7 * width, (taken.length - 1) / 2];
  const place = taken.indexOf(spot) - half;
  const centre = Math.max(half * step + 6, Math.min(middle('x'), clothWidth - half * step - width - 6));
  const held = { ...spot, x: centre + place * step, y: middle('y') - 4 * place, width };
  const transform = shift(spot, held, 9 * place);
  return [
    { offset: 0.35, transform },
    { offset: 0.55, transform, easing: 'cubic-bezier(.5, 0, .6, 1)' },
  ];
}

/** `faceShown` is how much of its width shows, as it turns over. */
function shift(from: Box, to: Box, degrees = 0, faceShown = 1): string {
  const scale = to.width / from.width;
  return `translate(${to.x - from.x}px, ${to.y - from.y}px) rotate(${degrees}deg) scale(${scale * faceShown}, ${scale})`;
}
