/** `a`, `a and b`, `a, b and c` */
export function listed(items: readonly (string | number)[], last: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** `card` or `cards`, for a count that is written apart from it. */
export function nounFor(count: number, noun: string, plural = `${noun}s`): string {
  return count === 1 ? noun : plural;
}

/** `1 card`, `1,200 cards` */
export function counted(count: number, noun: string, plural?: string): string {
  return `${grouped(count)} ${nounFor(count, noun, plural)}`;
}

export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Leaves out those that are empty. */
export const sentences = (...parts: readonly string[]): string => parts.filter(Boolean).join(' ');

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export const NUMBER_NAMES: readonly string[] = ['no', 'one', 'two', 'three', 'four'];
