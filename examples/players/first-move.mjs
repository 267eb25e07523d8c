// The least that a player can be. It plays any game, and in 10-20-30 it is `habit`.
//
//   addend odds 10-20-30 1-10000 --player examples/players/first-move.mjs

export default ({ legalMoves }) => legalMoves[0];
