import type { Status } from '../games/game.js';

/** How a deal or a puzzle went, as a link tells it. Anyone can write one, so it is only ever shown. */
export interface Claim {
  readonly outcome: Exclude<Status, 'playing'>;
  /** With undo, hints or an earlier try. */
  readonly helped: boolean;
  readonly seconds?: number;
  /** Of a game that was not won. */
  readonly score?: number;
  /** A few letters that are the same in all of one player's links. */
  readonly sender?: string;
  /** What the sender calls themselves, if they said. */
  readonly name?: string;
}

export const LONGEST_SENDER_NAME = 24;

const OUTCOMES = { w: 'won', l: 'lost', e: 'endless' } as const;
const MOST_SECONDS = 999_999;

/** Letters and digits, which messaging apps leave alone. The outcome is last, so no claim is the start of another. */
const CLAIM = /^(?:t([1-9]\d{0,5}))?(?:c(0|[1-9]\d?))?(h)?([wle])$/;

/** `t245w`, `t61c30hl`. */
export function formatClaim({ outcome, helped, seconds, score }: Claim): string {
  const time = seconds && seconds <= MOST_SECONDS ? `t${seconds}` : '';
  return `${time}${score === undefined ? '' : `c${score}`}${helped ? 'h' : ''}${outcome[0]}`;
}

/** Undefined if it is damaged. */
export function parseClaim(text: string): Claim | undefined {
  const match = CLAIM.exec(text);
  if (!match) return undefined;
  const [, seconds, score, help, letter] = match;
  return {
    outcome: OUTCOMES[letter as keyof typeof OUTCOMES],
    helped: help !== undefined,
    seconds: seconds === undefined ? undefined : Number(seconds),
    score: score === undefined ? undefined : Number(score),
  };
}

/** The result comes last, so that a link that is cut short loses its claim before its cards. */
export function withClaim(link: string, claim: Claim): string {
  const { sender, name } = claim;
  const fields = new URLSearchParams({
    ...(sender && { sender }),
    ...(name && { by: name }),
    from: formatClaim(claim),
  });
  return `${link}${link.includes('?') ? '&' : '?'}${fields}`;
}

/** The link without the fields of a claim, and what they claimed if that is sound. */
export function splitClaim(given: string): { readonly link: string; readonly claim?: Claim } {
  const [path, ...query] = given.split('?');
  const fields = query.join('?').split('&');
  const isClaim = (field: string): boolean => /^(from|sender|by)=/.test(field);
  if (!fields.some(isClaim)) return { link: given };
  const rest = fields.filter((field) => !isClaim(field)).join('&');
  const claimed = new URLSearchParams(fields.filter(isClaim).join('&'));
  const [text = '', another] = claimed.getAll('from');
  // A link that ends a sentence is often copied with the full stop.
  const result = another === undefined ? parseClaim(text.replace(/[.,;:!)]{1,3}$/, '')) : undefined;
  const sender = claimed.get('sender')?.slice(0, LONGEST_SENDER_NAME) || undefined;
  const name = plainName(claimed.get('by') ?? '') || undefined;
  return { link: rest ? `${path}?${rest}` : path, claim: result && { ...result, sender, name } };
}

/** With nothing that could break a line, or turn the words beside it round. */
export const plainName = (text: string): string =>
  text
    .slice(0, LONGEST_SENDER_NAME)
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, ' ')
    .trim();
