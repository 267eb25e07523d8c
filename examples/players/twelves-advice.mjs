// Twelves by its inventor's advice, followed by rote. Edit the last line to try another piece of it.
//
//   addend compare twelves 1-10000 --player examples/players/twelves-advice.mjs --player even

const rank = (card) => 'A23456789TJQK'.indexOf(card[0]) + 1;

/** Two cards that make 12, or a queen and a king. */
const areMates = (one, other) => [12, 25].includes(rank(one) + rank(other));

const matesBuried = (card, column) => column.slice(0, -1).filter((under) => areMates(under, card)).length;

/** Each column's free card has a mate buried in the other. */
const cross = (one, other) => matesBuried(one.at(-1), other) > 0 && matesBuried(other.at(-1), one) > 0;

// Each measures one of the two columns that a pair would come from.
const tall = (column) => column.length;
const uncovers = (column) => Number(column.length > 1);
const overItsMate = (column) => matesBuried(column.at(-1), column);
const crossing = (column, columns) =>
  columns.filter((other) => other !== column && cross(column, other)).length;

export const ADVICE = {
  'Save the cards that uncover nothing': [uncovers],
  'Take a card that lies over its mate': [overItsMate],
  'Take a card from two pairs that cross': [crossing],
  'Tall columns, then a card over its mate': [tall, overItsMate],
  'A card over its mate, then tall columns': [overItsMate, tall],
  'Save, then over its mate, then crossing, then tall': [uncovers, overItsMate, crossing, tall],
};

/** Takes the pair that is highest by the first measure, then by the next. Chance settles a tie. */
export function following(measures) {
  return ({ legalMoves, view, random }) => {
    const columns = view.zones.map(({ cards }) => cards).filter((cards) => cards.length > 0);
    const columnsOf = (move) => move.split('+').map((card) => columns.find((cards) => cards.at(-1) === card));
    let moves = legalMoves;
    for (const measure of measures) {
      const worths = moves
        .map(columnsOf)
        .map(([one, other]) => measure(one, columns) + measure(other, columns));
      const best = Math.max(...worths);
      moves = moves.filter((_, index) => worths[index] === best);
    }
    return moves[Math.floor(random() * moves.length)];
  };
}

export default following(ADVICE['Save, then over its mate, then crossing, then tall']);
