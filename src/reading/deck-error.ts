import { AddendError, type ErrorCode } from '../util/errors.js';

export interface TextLocation {
  readonly line: number;
  readonly place?: number;
}

/** Typed cards that cannot be read, with where to look. */
export class DeckError extends AddendError {
  readonly line: number;
  /** Among the cards of the line, from 1. */
  readonly place: number | undefined;

  constructor(
    { line, place }: TextLocation,
    readonly reason: string,
    code: ErrorCode = 'bad-deck',
  ) {
    super(code, `Line ${line}${place ? `, place ${place}` : ''}: ${reason}`);
    this.line = line;
    this.place = place;
  }
}

export function attempt<Result>(read: () => Result): Result | DeckError {
  try {
    return read();
  } catch (error) {
    if (error instanceof DeckError) return error;
    throw error;
  }
}
