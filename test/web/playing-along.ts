import { DECK_SIZE, RANK_CODES, rankOf } from '../../src/cards/card.js';
import { withSuits } from '../../src/cards/typed-cards.js';
import { findEntry } from '../../src/games/catalogue.js';
import { createGame } from '../../src/games/mechanics.js';
import { toldDeal } from '../../src/links/named-deal.js';
import { nextStep } from '../../src/web/features/play-along/next-step.js';

export const cardsOfRanks = (ranks) =>
  withSuits([...ranks].map((code) => ({ rank: RANK_CODES.indexOf(code) + 1 })));

/** Begins a game along, with the ranks of these cards known and the rest unseen. */
export async function startAlong(tab, id, cards, entry = findEntry(id)) {
  const deck = [...cards, ...new Array(DECK_SIZE - cards.length).fill('?')];
  await tab.openMode('along', {
    setup: { entry, deal: toldDeal(createGame(entry.rules), { deck }, false) },
  });
  return tab;
}

export const controlsOf = (tab) => tab.mode.value.Controls().props;

/** Answers whatever the table asks, from the real cards by their places. Gives how many it asked for. */
export function nameCards(tab, real) {
  const { along } = controlsOf(tab);
  let asked = 0;
  for (let step = nextStep(tab.table.value); step.kind === 'name'; step = nextStep(tab.table.value)) {
    const place = along.placeOf(step.card);
    along.tell(new Map([[place, { rank: rankOf(real[place]) }]]));
    asked++;
  }
  return asked;
}
