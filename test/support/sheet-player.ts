/*
 * A player written from the words of the Twelves sheet. It imports nothing, so it shares no code with the method.
 * A card is a code such as `4C`, and a table is its columns and then its spares, each ending in its free card.
 */

// "A-J, 2-10, 3-9, 4-8, 5-7, 6-6 and Q-K. Each is a kind, and cards that can pair are mates."
const KINDS = ['AJ', '2T', '39', '48', '57', '66', 'QK'];
const kindOf = (card) => KINDS.find((kind) => kind.includes(card[0]));
const areMates = (a, b) => a !== b && (KINDS.includes(a[0] + b[0]) || KINDS.includes(b[0] + a[0]));
const freeCards = (table) => table.flatMap((column) => column.slice(-1));
const without = (table, pair) => table.map((column) => column.filter((card) => !pair.includes(card)));
const alone = (table, kinds) => table.map((column) => column.filter((card) => kinds.includes(kindOf(card))));
const columnOf = (table, card) => table.find((column) => column.includes(card));

// "The leftmost, by its left card and then its right."
const freePairs = (table) =>
  freeCards(table).flatMap((left, at, free) =>
    free.slice(at + 1).flatMap((right) => (areMates(left, right) ? [[left, right]] : [])),
  );

const pairsOff = (table) =>
  table.flat().length === 0 || freePairs(table).some((pair) => pairsOff(without(table, pair)));

// "If one kind could not be paired off even alone on the table, shuffle again."
export const isHopeless = (table) => KINDS.some((kind) => !pairsOff(alone(table, [kind])));

function cannotHurt(table, pair) {
  const matesOutside = (card) =>
    table.flat().filter((other) => areMates(card, other) && !columnOf(table, card).includes(other));
  const left = alone(table, [kindOf(pair[0])]).flat();
  return (
    pair.some((card) => matesOutside(card).length === 1) ||
    left.every((card) => freeCards(table).includes(card))
  );
}

function choose(table, pairs) {
  const playableUncovered = (pair) =>
    new Set(
      freePairs(without(table, pair))
        .flat()
        .filter((card) => !freeCards(table).includes(card)),
    ).size;
  const overMates = (pair) =>
    pair.filter((card) => columnOf(table, card).some((under) => areMates(card, under))).length;
  const held = (pair) => pair.flatMap((card) => columnOf(table, card)).length;
  const preferMost = (left, count) => left.filter((pair) => count(pair) === Math.max(...left.map(count)));
  return [playableUncovered, overMates, held].reduce(preferMost, pairs)[0];
}

function liesOver(table, upper, lower) {
  return table.some((column) =>
    column.some((card, row) => kindOf(card) === upper && column.slice(0, row).map(kindOf).includes(lower)),
  );
}

/** The sheet's pair, and how many checks it took. There is no pair where the sheet says that the game is lost. */
export function sheetMove(table, stage) {
  let pairs = freePairs(table);
  let checks = 0;
  const unchecked = pairs.length === 1 ? pairs[0] : pairs.find((pair) => cannotHurt(table, pair));
  if (unchecked) return { pair: unchecked, checks };

  function passes(pair) {
    const rest = without(table, pair);
    const own = kindOf(pair[0]);
    const around = KINDS.filter(
      (kind) => kind !== own && liesOver(rest, kind, own) && liesOver(rest, own, kind),
    );
    const check = (...kinds) => {
      checks++;
      return pairsOff(alone(rest, kinds));
    };
    return (stage < 2 || check(own)) && (stage < 3 || around.every((kind) => check(own, kind)));
  }
  while (pairs.length > 0) {
    const pair = choose(table, pairs);
    if (passes(pair)) return { pair, checks };
    pairs = pairs.filter((other) => other !== pair);
  }
  return { checks };
}
