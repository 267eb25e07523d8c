import { indexes } from '../../util/lists.js';

/*
 * A kind of pair has four cards on its left (say the fours) and four on its right (the eights). A set of
 * possible pairings is 16 bits of "edges": bit 4d + i joins left card i to right card i xor d.
 * A rank that pairs with itself stands on both sides; each d from 1 to 3 is then one way to pair all four.
 */

export const edge = (left: number, right: number): number => 1 << (4 * (left ^ right) + left);

/** Every edge from a set of left cards to a set of right cards, at [16 × lefts + rights]. */
export const EDGES_BETWEEN = Uint16Array.from(indexes(256), (sets) => {
  let edges = 0;
  for (let pair = 0; pair < 16; pair++) {
    if ((sets >> (4 + (pair >> 2))) & (sets >> (pair & 3)) & 1) edges |= edge(pair >> 2, pair & 3);
  }
  return edges;
});

/** For a rank that pairs with itself, one edge stands or falls with the three others of its matching. */
export function wholeMatchings(edges: number): number {
  return ((edges | (edges >> 1) | (edges >> 2) | (edges >> 3)) & 0x1111) * 15;
}

let viable: Uint16Array | undefined;

/** For each set of edges, those that are part of some way to pair all eight cards. */
export function viableEdges(): Uint16Array {
  if (viable) return viable;
  viable = new Uint16Array(1 << 16);
  for (let choices = 0; choices < 256; choices++) {
    const rights = indexes(4).map((left) => (choices >> (2 * left)) & 3);
    if (new Set(rights).size < 4) continue;
    const matching = rights.reduce((edges, right, left) => edges | edge(left, right), 0);
    for (let edges = matching; edges < 1 << 16; edges = (edges + 1) | matching) viable[edges] |= matching;
  }
  return viable;
}
