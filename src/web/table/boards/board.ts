import type { Card } from '../../../cards/card.js';
import type { Position, View, Zone } from '../../../games/game.js';
import type { Size } from '../../ui/use-size.js';

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** Where a card lies. The box is the part that shows, which is all that takes a tap. */
export interface Spot extends Box {
  readonly card: Card;
  /** It is darker, to set off the free cards. */
  readonly isShaded?: boolean;
}

export interface ZoneLayout {
  readonly spots: readonly Spot[];
  /** An outline that shows when the zone is empty. */
  readonly slot?: Box;
  readonly heading?: Heading;
  /** The squeezed middle of a long pile. */
  readonly fold?: Box & { readonly cards: number };
  /** Where the name and size go of a pile that is squared up. */
  readonly caption?: Box;
  /** They name the parts of a pile that lies as a row. */
  readonly labels?: readonly Label[];
  /** It has more cards to come, so it is not cleared even if it is empty. */
  readonly isDealtTo?: boolean;
}

export interface Label extends Box {
  readonly text: string;
}

export interface Heading extends Box {
  readonly name: string;
  readonly turn?: 'current' | 'next';
}

export interface Layout {
  readonly cardWidth: number;
  /** One for each zone of the view. */
  readonly zones: readonly ZoneLayout[];
  /** Where Deal and Redeal go, if the stock lies on the cloth. */
  readonly turns?: { readonly deal: Box; readonly redeal: Box };
}

export interface Room extends Size {
  readonly largePrint: boolean;
  readonly leftHanded?: boolean;
}

export interface Stall {
  readonly prompt: string;
  /** The button that ends the game. */
  readonly label: string;
  /** Said in the result, if the game is ended here. */
  readonly cause: string;
  /** What could have been taken. */
  readonly overlooked?: readonly Card[];
}

/** The one zone that may be played from, while the others wait. */
export interface Turn {
  readonly zone: number;
  /** It has cards to take. */
  readonly isDue: boolean;
}

export interface Cleared {
  readonly done: number;
  readonly most: number;
  readonly unit: string;
}

/** How one mechanic looks. It is pure geometry and words: the table draws it, and the game judges it. */
export interface Board<P extends Position = Position, V extends View = View> {
  /** What the face-down cards are called, if there are any. */
  readonly stockName?: string;
  /** Cards can be dealt for the player, at a pace that they choose. */
  readonly hasPaces?: boolean;
  /** A first hint names a card, since the zones are nothing that a player would look for. */
  readonly pointsAtCards?: boolean;
  /** Gaps are filled at once, so the new cards are marked. */
  readonly refills?: boolean;
  /** Where taken cards go. */
  readonly takenTo: 'stock' | 'score';
  /** `2 of 3`, in a game with redeals. */
  pass?(view: V): string;
  layout(view: V, room: Room): Layout;
  /** What to do, in a sentence that holds all game. */
  readonly instruction: string;
  /** What the ace and the picture cards count. Empty if they are not added. */
  readonly values: string;
  /** Only Guided play shows it. */
  turn?(position: P): Turn | undefined;
  /** What to do now, if there is more to say. Unless `guided`, it must not tell whether a move is open. */
  prompt?(position: P, guided: boolean, inOneTap: boolean): string | undefined;
  /** The rules let the game go on, but the player may see no way to. */
  stall?(position: P, guided: boolean): Stall | undefined;
  /** How far the goal is met, where the score does not say. */
  progress?(view: V): Cleared;
  whyLost(view: V): string;
  /** What the score's units have been, if not `cleared`. */
  readonly scoreVerb?: string;
  /** What a win has done, where that may not be to clear the table. */
  readonly whatIsClear?: string;
  /** Said of what a win leaves on the table. Such a win always takes as many moves. */
  whatIsLeft?(view: V): string;
}

/** Its cards are squared up, and only the top one shows. */
export const isStack = ({ kind }: Zone): boolean => kind === 'stock' || kind === 'waste';

/** The stock's face-down cards, and the one that may lie face up on them. */
export function stockSize({ zones, faceDown }: View): number {
  return faceDown + (zones.find(({ kind }) => kind === 'stock')?.cards.length ?? 0);
}

export const zoneSize = (view: View, { kind, cards }: Zone): number =>
  kind === 'stock' ? stockSize(view) : cards.length;

/** The cards at each end of a pile that a trio can reach. */
export const END_CARDS = 3;

const CARD_SHAPE = 1.4;
/** The least that a finger is offered. */
export const LEAST_TARGET = 24;
export const LEAST_CARD_WIDTH = 27;
const WIDEST_CARD = 150;
/** The most that shows of a covered card, as a multiple of the least. More would be a blank. */
const WIDEST_STRIP = 1.6;

export const cardHeight = (width: number): number => Math.round(width * CARD_SHAPE);

/** Small cards are nearly all rank. Larger ones have room for a picture too. */
export function rankSize(width: number, largePrint: boolean): number {
  return Math.max(16, Math.round(largePrint ? 0.64 * width : Math.min(0.6 * width, 13 + 0.28 * width)));
}

/** How much of a covered card must show for its rank and suit to be read, and tapped. */
export function leastStrip(width: number, largePrint: boolean): number {
  return Math.max(LEAST_TARGET, Math.round(1.02 * rankSize(width, largePrint)));
}

export const gapFor = (width: number): number => Math.round(Math.max(2, 0.14 * width - 3.5));

export const spanOf = (cards: number, width: number): number =>
  cards * (width + gapFor(width)) - gapFor(width);

/** The widest card for which `fits` holds. It must hold for every narrower one too. */
export function widestCard(fits: (width: number) => boolean): number {
  let [least, most] = [LEAST_CARD_WIDTH, WIDEST_CARD];
  while (least < most) {
    const middle = Math.ceil((least + most) / 2);
    if (fits(middle)) least = middle;
    else most = middle - 1;
  }
  return least;
}

/** The left edge of each of a centred row of cards. */
export function centredRow(cards: number, width: number, room: Room): (index: number) => number {
  const left = Math.max(0, Math.round((room.width - spanOf(cards, width)) / 2));
  return (index) => left + index * (width + gapFor(width));
}

export const mirrored = <Placed extends Box>(box: Placed, room: Room): Placed => ({
  ...box,
  x: Math.max(0, room.width - box.x - box.width),
});

export const cardBox = (x: number, y: number, width: number): Box => ({
  x,
  y,
  width,
  height: cardHeight(width),
});

/** Cards fanned downwards from `first`. `stripOf` is how much shows of each but the last. */
export function fan(cards: readonly Card[], first: Box, stripOf: (index: number) => number): Spot[] {
  let { y } = first;
  return cards.map((card, index) => {
    const height = index === cards.length - 1 ? first.height : stripOf(index);
    y += height;
    return { ...first, card, y: y - height, height };
  });
}

/** The widest strip, up to a comfortable one, with which a fan of this many cards fits the height. */
export function roomyStrip(cards: number, width: number, height: number, largePrint: boolean): number {
  const least = leastStrip(width, largePrint);
  const fitting = Math.floor((height - cardHeight(width)) / Math.max(1, cards - 1));
  return Math.max(least, Math.min(fitting, Math.round(Math.min(WIDEST_STRIP * least, width))));
}

/** A pile's cards side by side over the whole table, to be read like a page. */
export function spreadOut(cards: readonly Card[], width: number, room: Room): Spot[] {
  const across = Math.max(1, Math.floor((room.width + gapFor(width)) / (width + gapFor(width))));
  const rows = Math.ceil(cards.length / across);
  const height = cardHeight(width);
  const step = Math.min(height + gapFor(width), Math.floor((room.height - height) / Math.max(1, rows - 1)));
  const xOf = centredRow(Math.min(across, cards.length), width, room);
  const top = Math.round((room.height - height - step * (rows - 1)) / 2);
  return cards.map((card, index) => ({
    ...cardBox(xOf(index % across), top + step * Math.floor(index / across), width),
    height: index + across < cards.length ? Math.min(step, height) : height,
    card,
  }));
}

/** How far down the cloth is in use. */
export function depthOf({ zones, turns }: Layout): number {
  const boxes = [...zones.flatMap(({ spots, caption }) => [...spots, caption]), turns?.deal];
  return Math.max(...boxes.map((box) => (box ? box.y + box.height : 0)));
}

/** The style that puts an element in a box on the cloth. */
export function placed({ x, y, width, height }: Box): Record<string, string> {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

/** Cards never shrink past what can be read and tapped, so a very small table has to scroll. */
export function overflows({ zones }: Layout, room: Room): boolean {
  return zones
    .flatMap(({ spots, slot }): readonly Box[] => (slot ? [slot, ...spots] : spots))
    .some(({ x, y, width, height }) => x + width > room.width || y + height > room.height + 1);
}
