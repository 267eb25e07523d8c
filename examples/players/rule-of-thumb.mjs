// 10-20-30 by a rule of thumb, which chooses among the trios of one pile. Edit the last line to try another.
//
//   addend compare 10-20-30 1-100000 --player examples/players/rule-of-thumb.mjs --player habit

const points = (card) => 'A23456789'.indexOf(card[0]) + 1 || 10;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** What each open trio would leave of a pile of points. A trio is 0 to 3 cards of the top, and the rest of the bottom. */
function leftBy(pile) {
  if (pile.length < 3) return [];
  const total = sum(pile);
  return [0, 1, 2, 3]
    .map((fromTop) => pile.slice(fromTop, pile.length - 3 + fromTop))
    .filter((left) => (total - sum(left)) % 10 === 0);
}

const hasTrio = (pile) => leftBy(pile).length > 0;
const shortest = (pile) => Math.min(pile.length, ...leftBy(pile).map(shortest));
const DECK = [...'A23456789TJQK'].map(points);

// Each measures a choice: the points of its `trio`, those `left` in the pile, and its cards `fromTop`.
const total = ({ trio }) => sum(trio);
const tens = ({ trio }) => trio.filter((card) => card === 10).length;
const leavesTrio = ({ left }) => Number(hasTrio(left));
const leavesTenOnTop = ({ left }) => Number(left[0] === 10);
const coin = (_, random) => random();

export const RULES_OF_THUMB = {
  'Toss a coin': [coin],
  'Take most cards from the top': [({ fromTop }) => fromTop],
  'Take the highest total': [total],
  'Take the lowest total': [(choice) => -total(choice)],
  'Take most tens and court cards': [tens],
  'Take fewest tens and court cards': [(choice) => -tens(choice)],
  'Leave a ten or court card on top': [leavesTenOnTop],
  'Leave a pile that a ten would open': [({ left }) => Number(hasTrio([...left, 10]))],
  'Leave the pile that most cards would open': [
    ({ left }) => DECK.filter((card) => hasTrio([...left, card])).length,
  ],
  'Leave another trio': [leavesTrio],
  'Leave the longest run of trios': [({ left }) => -shortest(left)],
  'Leave another trio, or else a ten or court card on top': [leavesTrio, leavesTenOnTop],
  'Leave another trio, or else toss a coin': [leavesTrio, coin],
};

/** The legal trios in the pile of the first. Any other move is a miss. */
function choicesIn({ legalMoves, view }) {
  const holds = (cards, move) => cards.includes(move.slice(0, 2));
  const pile = view.zones.find(({ cards }) => holds(cards, legalMoves[0])).cards;
  return legalMoves
    .filter((move) => holds(pile, move))
    .map((move) => {
      const trio = move.split('+');
      const left = pile.filter((card) => !trio.includes(card));
      return { move, trio: trio.map(points), left: left.map(points), fromTop: pile.indexOf(left[0]) };
    });
}

/** Takes the trio that is highest by the first measure, then by the next. Habit settles a tie. */
export function following(measures) {
  return (turn) => {
    const [habit, other = 'deal'] = turn.legalMoves;
    if (other === 'deal') return habit;
    let choices = choicesIn(turn);
    for (const measure of measures) {
      const worths = choices.map((choice) => measure(choice, turn.random));
      const best = Math.max(...worths);
      choices = choices.filter((_, index) => worths[index] === best);
    }
    return choices[0].move;
  };
}

export default following(RULES_OF_THUMB['Leave another trio, or else a ten or court card on top']);
