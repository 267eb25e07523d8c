import type { LinesAre } from './arrange.js';
import type { Precision } from './identify.js';
import type { Shape } from './shape.js';

/** What the reader has to know of a game. */
export interface Reading {
  readonly shape: Shape;
  readonly precision: Precision;
  readonly linesAre?: LinesAre;
  /** The games to name if the text is laid out for one of them. */
  readonly otherGames?: () => readonly { readonly name: string; readonly shape: Shape }[];
  /** The link's cards as a line of text. Throws an AddendError unless it is what is wanted, and of this game. */
  readonly textOfLink?: (link: string, wanted: Wanted) => string;
}

export type Wanted = 'deal' | 'position';
