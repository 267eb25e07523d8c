// Ordinary play, overruled where the solver finds that another move wins more samples. It never peeks.
//
//   addend compare pyramid 1-100 --player examples/players/second-opinion.mjs --player simple

import { builtInPlayer, solve } from 'addend';

const SHUFFLES = 4;
const ordinary = builtInPlayer('simple');

const isWinnable = (sample) => solve(sample, { budget: 20_000 }).verdict === 'winnable';

export default (turn) => {
  const usual = ordinary(turn);
  if (turn.legalMoves.length === 1) return usual;
  // Every move meets the same samples. One is enough once every card has been seen.
  const samples = Array.from({ length: turn.view.unseen.length > 1 ? SHUFFLES : 1 }, turn.sample);
  const winsAfter = (move) => samples.filter((sample) => isWinnable(sample.play(move))).length;
  let best = { move: usual, wins: winsAfter(usual) };
  for (const move of turn.legalMoves) {
    if (best.wins === samples.length) break;
    const wins = move === usual ? 0 : winsAfter(move);
    if (wins > best.wins) best = { move, wins };
  }
  return best.move;
};
