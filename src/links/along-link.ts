/*
 * A game that is played along with real cards has the link of its start, as that was first entered, and then an id.
 * The id keeps two games apart that begin alike. In another browser the link opens at that start.
 */

const ID = /[?&]along=(\w{1,20})$/;
const UNSEEN_CARD = /^#\/[^/?]+\/(cards|ranks)-[^?]*x/i;

/** A start with unseen cards can be played only along, so it needs no id. */
export const isAlongLink = (link: string): boolean => ID.test(link) || UNSEEN_CARD.test(link);

export const alongIdIn = (link: string): string | undefined => ID.exec(link)?.[1];

export const alongLink = (start: string, id = '0'): string =>
  `${start}${start.includes('?') ? '&' : '?'}along=${id}`;
