export type ErrorCode =
  | 'bad-game'
  | 'bad-rules'
  | 'bad-deal'
  | 'bad-deck'
  | 'rows-or-columns'
  | 'bad-position'
  | 'bad-move'
  | 'bad-link'
  | 'bad-result'
  | 'bad-option';

/** Bad input. The message is one line that names the cause and, where there is one, the fix. */
export class AddendError extends Error {
  override readonly name = 'AddendError';

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export const badOption = (message: string): AddendError => new AddendError('bad-option', message);

const LONGEST_QUOTE = 40;

/** A user's text, made short and printable enough for a one-line message. */
export function quote(text: string, longest = LONGEST_QUOTE): string {
  const shown = text.length > longest ? `${text.slice(0, longest)}…` : text;
  return `"${shown.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, '?')}"`;
}
