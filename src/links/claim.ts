import type { Status } from '../games/game.js';

/** How a deal or a puzzle went, as a link tells it. Anyone can write one, so it is only ever shown. */
export interface Claim {
  readonly outcome: Exclude<Status, 'playing'>;
  /** With undo, hints or an earlier try. */
  readonly helped: boolean;
  readonly seconds?: number;
  /** Of a game that was not won. */
  readonly score?: number;
}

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

/** It comes last, so that a link that is cut short loses its claim before its cards. */
export const withClaim = (link: string, claim: Claim): string =>
  `${link}${link.includes('?') ? '&' : '?'}from=${formatClaim(claim)}`;

/** The link without any `from` field, and what that claimed if it is sound. */
export function splitClaim(given: string): { readonly link: string; readonly claim?: Claim } {
  const [path, ...query] = given.split('?');
  const fields = query.join('?').split('&');
  const isClaim = (field: string): boolean => field.startsWith('from=');
  const claims = fields.filter(isClaim);
  if (claims.length === 0) return { link: given };
  const rest = fields.filter((field) => !isClaim(field)).join('&');
  // A link that ends a sentence is often copied with the full stop.
  const text = claims.length === 1 ? claims[0].slice('from='.length).replace(/[.,;:!)]{1,3}$/, '') : '';
  return { link: rest ? `${path}?${rest}` : path, claim: parseClaim(text) };
}
