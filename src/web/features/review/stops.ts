import type { TightSpot } from '../../../coach/tight-spots.js';
import { cardsOf, moveLabel, sameMove } from '../../../games/move.js';
import { listed } from '../../../util/words.js';
import { type Message, marked, type TableState } from '../../session/mode.js';
import { missesAt, missInWords } from '../../shared/game-end/misses.js';
import type { Page } from '../../shared/page.js';

/** A move that a review marks on its line, and steps to: a tight spot or a miss. */
export interface Stop extends Message {
  /** The moves played before it. */
  readonly at: number;
  readonly kind: 'through' | 'miss' | 'losing';
}

const MOST_NAMED = 2;

export function tightSpotStops({ game, history }: TableState, spots: readonly TightSpot[]): Stop[] {
  return spots.map(({ at: number, safe, kept }, index) => {
    const at = number - 1;
    const { move } = history.steps[at];
    const title = `Tight spot ${index + 1} of ${spots.length}.`;
    if (!kept)
      return { at, kind: 'losing', title, text: `Move ${number}, ${moveLabel(move)}, lost the game.` };
    const fatal = game
      .moves(history.positions[at])
      .filter((open) => !safe.some((each) => sameMove(each, open)));
    const others =
      fatal.length > MOST_NAMED ? `${fatal.length} other moves` : listed(fatal.map(moveLabel), 'or');
    const text = `You got through with ${moveLabel(move)}, where ${others} would have lost.`;
    return { at, kind: 'through', title, text, marks: marked(cardsOf(move), 'play') };
  });
}

export function missStops({ routes }: Page, table: TableState): Stop[] {
  const misses = missesAt(table);
  return misses.map((miss, index) => ({
    at: miss.at,
    kind: 'miss',
    title: `Miss ${index + 1} of ${misses.length}.`,
    text: `${miss.zone.name} had ${missInWords(miss)} at move ${miss.at + 1}.`,
    marks: marked(miss.cards, 'wrong'),
    actions: [{ label: 'Practise spotting', run: () => routes.openPanel('drill') }],
  }));
}

/** The steps go round, so that their buttons never lose the focus by being disabled. */
export const stopBeside = (stops: readonly Stop[], at: number, way: 'previous' | 'next'): Stop | undefined =>
  way === 'next'
    ? (stops.find((stop) => stop.at > at) ?? stops.at(0))
    : (stops.findLast((stop) => stop.at < at) ?? stops.at(-1));
