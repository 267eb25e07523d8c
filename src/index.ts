// Every name here is a promise to other programs. See docs/reference/library.md.

export type { Status } from './games/game.js';
export { RulesError } from './games/house/house-rules.js';
export type { Rules } from './games/rules.js';
export type { Verdict } from './games/solver.js';
export { builtInPlayer, listPlayers } from './library/built-in-players.js';
export { hint, puzzle, review, solve } from './library/coach.js';
export { daily } from './library/daily.js';
export { type DeckReading, deal, listGames, readDeck, readDecks } from './library/decks.js';
export { odds } from './library/odds.js';
export { play, start, startFrom, turnOf } from './library/table.js';
export type {
  Card,
  Daily,
  DealChoice,
  GameChoice,
  GameInfo,
  Hint,
  LiveTurn,
  Move,
  Player,
  PositionSolution,
  PositionTable,
  Puzzle,
  Review,
  Sample,
  Solution,
  Table,
  Turn,
  View,
} from './library/types.js';
export type { Odds } from './odds/result.js';
export { DeckError } from './reading/deck-error.js';
export { AddendError, type ErrorCode } from './util/errors.js';
