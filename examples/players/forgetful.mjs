// 10-20-30 by habit, now and then dealing on past a trio.
//
//   addend odds 10-20-30 1-10000 --player examples/players/forgetful.mjs

/** @param {number} oneIn It overlooks one trio in this many. */
export function overlooking(oneIn) {
  return ({ legalMoves, random }) => {
    const [habit] = legalMoves;
    const overlooks = habit !== 'deal' && legalMoves.includes('deal') && random() < 1 / oneIn;
    return overlooks ? 'deal' : habit;
  };
}

export default overlooking(50);
