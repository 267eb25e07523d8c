import type { Card } from '../../cards/card.js';
import type { Position, View, Zone } from '../../games/game.js';
import type { Size } from '../ui/use-size.js';

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** Where a card lies. The box is the part that shows, which is all that takes a tap. */
export interface Spot extends Box {
  readonly card: Card;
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
}

export interface Heading extends Box {
  readonly name: string;
  readonly turn?: 'current' | 'next';
}

export interface Layout {
  readonly cardWidth: number;
  /** One for each zone of the view. */
  readonly zones: readonly ZoneLayout[];
}

export interface Room extends Size {
  readonly largePrint: boolean;
  /** Unlike the room's own shape, this does not change as notes come and go. */
  readonly isTallScreen?: boolean;
}

/** How one mechanic looks. It is pure geometry and words: the table draws it, and the game judges it. */
export interface Board<P extends Position = Position, V extends View = View> {
  /** What the face-down cards are called, if there are any. */
  readonly stockName?: string;

  readonly hasPaces: boolean;
  /** A first hint names a card, since the zones are nothing that a player would look for. */
  readonly pointsAtCards?: boolean;
  /** Where taken cards go. */
  readonly takenTo: 'stock' | 'score';
  /** `2 of 3`, in a game with redeals. */
  pass?(view: V): string;
  layout(view: V, room: Room): Layout;
  /** What to do, in a sentence that holds all game. */
  readonly instruction: string;
  /** What to do now, if there is more to say. Unless `guided`, it must not tell whether a move is open. */
  prompt?(position: P, guided: boolean): string | undefined;
  whyLost(view: V): string;
  /** What a win has done, where that may not be to clear the table. */
  readonly whatIsClear?: string;
}

/** Its cards are squared up, and only the top one shows. */
export const isStack = ({ kind }: Zone): boolean => kind === 'stock' || kind === 'waste';

/** The stock's face-down cards, and the one that may lie face up on them. */
export function stockSize({ zones, faceDown }: View): number {
  return faceDown + (zones.find(({ kind }) => kind === 'stock')?.cards.length ?? 0);
}

export const zoneSize = (view: View, { kind, cards }: Zone): number =>
  kind === 'stock' ? stockSize(view) : cards.length;
