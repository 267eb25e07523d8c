import type { Deck } from '../cards/card.js';
import type { Game, Position } from '../games/game.js';
import { checkRules } from '../games/house/house-rules.js';
import { formatMove, parseMoves } from '../games/move.js';
import { playChecked } from '../play/record.js';
import { deckFor, demand, entryFor, expertFor } from './arguments.js';
import { codesOf, copyOf, viewData } from './notation.js';
import { GameContext, GameTurn, TurnState } from './turn.js';
import type { DealChoice, GameChoice, LiveTurn, Move, Table } from './types.js';

interface TableState {
  readonly game: Game;
  readonly deck: Deck;
  readonly moves: readonly Move[];
  readonly position: Position;
}

/** Saves replaying a table's moves. Calls go by this, so the caller may change a table's arrays, which are copies. */
const states = new WeakMap<Table, TableState>();

/** Lays out a deal. */
export function start(game: GameChoice, deal: DealChoice): Table {
  const { rules } = entryFor(game);
  return tableOf(opening(expertFor(rules).game, deal));
}

/** The table after a move, or after several. An illegal one throws, with its number and the reason. */
export function play(table: Table, moves: Move | readonly Move[]): Table {
  return tableOf(after(stateOf(table), moves));
}

/** What a player is given at this table: no deck, and the means to look ahead without it. */
export function turnOf(table: Table): LiveTurn {
  const { game, deck, moves, position } = stateOf(table);
  return new GameTurn(new TurnState(new GameContext(game, deck, [...moves]), position));
}

export function stateOf(table: Table): TableState {
  const known = states.get(table);
  if (known) return known;
  demand(
    Array.isArray(table?.deck) && Array.isArray(table.moves),
    'bad-option',
    'This is not a table. Make one with start.',
  );
  const rules = checkRules(table.rules);
  return after(opening(expertFor(rules).game, table.deck), table.moves);
}

function opening(game: Game, deal: DealChoice): TableState {
  const deck = deckFor(game, deal);
  return { game, deck, moves: [], position: game.start(deck) };
}

function after(state: TableState, given: Move | readonly Move[]): TableState {
  const moves = parseMoves([given].flat().map(String).join(' '));
  const position = moves.reduce<Position>(
    (before, move, index) => playChecked(state.game, before, move, state.moves.length + index + 1),
    state.position,
  );
  return { ...state, position, moves: [...state.moves, ...moves.map(formatMove)] };
}

function tableOf(state: TableState): Table {
  const { game, deck, moves, position } = state;
  const table = {
    rules: copyOf(game.rules),
    deck: codesOf(deck),
    status: game.status(position),
    score: game.score(position),
    moves: [...moves],
    legalMoves: game.moves(position).map(formatMove),
    view: viewData(game.view(position)),
  };
  states.set(table, state);
  return Object.freeze(table);
}
