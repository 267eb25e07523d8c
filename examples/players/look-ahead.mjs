// 10-20-30 with a perfect memory. It tries each open trio on samples of the table, and so never peeks.
//
//   addend compare 10-20-30 1-2000 --player examples/players/look-ahead.mjs --player habit

const SHUFFLES = 3;

/** The legal trios in the pile of the first. Any other move is a miss. */
function openTrios({ legalMoves, view }) {
  const holds = (cards, move) => cards.includes(move.slice(0, 2));
  const pile = view.zones.find(({ cards }) => holds(cards, legalMoves[0]));
  return legalMoves.filter((move) => holds(pile.cards, move));
}

/** Plays on by habit for so many cards. A large hand is best, and then few piles. */
function worthAfter(cards, sample) {
  let table = sample;
  for (let dealt = 0; table.status === 'playing'; table = table.play(table.legalMoves[0])) {
    if (table.legalMoves[0] === 'deal' && dealt++ === cards) break;
  }
  return 100 * table.view.faceDown + table.score;
}

/** @param {number} cards How far it looks. */
export function lookingAhead(cards) {
  return (turn) => {
    const [habit, other = 'deal'] = turn.legalMoves;
    if (other === 'deal') return habit;
    // Every trio meets the same samples. One is enough once the whole hand has been seen.
    const samples = Array.from({ length: turn.view.unseen.length > 1 ? SHUFFLES : 1 }, turn.sample);
    const trios = openTrios(turn);
    const worths = trios.map((trio) =>
      samples.reduce((total, sample) => total + worthAfter(cards, sample.play(trio)), 0),
    );
    return trios[worths.indexOf(Math.max(...worths))];
  };
}

export default lookingAhead(31);
