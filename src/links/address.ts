export const TODAY_LINK = '#/today';

/** What a link leads to, by its beginning alone. Whether it is sound is for that kind's parser to say. */
export function linkKind(link: string): 'nothing' | 'today' | 'daily' | 'puzzle' | 'deal' {
  if (link.length <= '#/'.length) return 'nothing';
  // A link that ends a sentence is often copied with the full stop.
  if (/^#\/today\/?[.,;:!)]*$/.test(link)) return 'today';
  if (link.startsWith('#/daily')) return 'daily';
  return link.startsWith('#/puzzle/') ? 'puzzle' : 'deal';
}

/** A link after the address of the page that opens it. Undefined if the text could not be a link. */
export function fullAddress(link: string, page: string): string | undefined {
  return /^#\/[^;\s]*$/.test(link) ? page.split('#')[0] + link : undefined;
}
