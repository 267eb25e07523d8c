import type { Deck } from '../cards/card.js';
import { parseDeal } from '../cards/deals.js';
import { formatPosition, type ToldStart } from '../cards/written-position.js';
import { withLastCardKnown } from '../games/filling.js';
import type { Game, Position, Start } from '../games/game.js';
import { checkRules } from '../games/house/house-rules.js';
import { formatMove, parseMoves } from '../games/move.js';
import { openingAsTold, writePosition } from '../games/told-start.js';
import { readingWithLinks } from '../links/link-reading.js';
import { parseGivenMoves, playGiven } from '../play/given-moves.js';
import { isSeen, readCards } from '../reading/read-deals.js';
import { readPosition } from '../reading/read-position.js';
import { demand, entryFor, expertFor } from './arguments.js';
import { codesOf, copyOf, moveCode, viewData } from './notation.js';
import { GameContext, GameTurn, SampleTurn, stateOfSample, stateOfTurn, TurnState } from './turn.js';
import type { DealChoice, GameChoice, LiveTurn, Move, PositionTable, Sample, Table } from './types.js';

type AnyTable = Table | PositionTable;

interface TableState {
  readonly game: Game;
  readonly start: Start;
  readonly moves: readonly Move[];
  readonly position: Position;
}

/** Saves replaying a table's moves. Calls go by this, so the caller may change a table's arrays, which are copies. */
const states = new WeakMap<AnyTable, TableState>();

/** Lays out a deal. */
export function start(game: GameChoice, deal: DealChoice): Table {
  return tableOf(dealt(expertFor(entryFor(game).rules).game, deal)) as Table;
}

/** Lays out a position from its text, or a deal from 52 cards. In either, `?` is a card that has not been seen. */
export function startFrom(game: GameChoice, position: string | readonly string[]): PositionTable {
  return tableOf(told(expertFor(entryFor(game).rules).game, position)) as PositionTable;
}

/** The table after a move, or after several. An illegal one throws, with its number and the reason. */
export function play(table: Table, moves: Move | readonly Move[]): Table;
export function play(table: PositionTable, moves: Move | readonly Move[]): PositionTable;
export function play(table: Sample, moves: Move | readonly Move[]): Sample;
// TypeScript takes the first signature for a table of type `any`, and the last for a function that is passed on.
export function play(table: Table, moves: Move | readonly Move[]): Table;
export function play(table: AnyTable | Sample, moves: Move | readonly Move[]): AnyTable | Sample {
  const sample = stateOfSample(table);
  if (!sample) return tableOf(after(stateOf(table as AnyTable), moves));
  const played = playOn(sample.context.game, sample.position, moves, sample.moves().length).moves;
  return new SampleTurn(played.reduce((state, move) => state.after(moveCode(move)), sample));
}

/** What a player is given at this table: no deck, and the means to look ahead without it. */
export function turnOf(table: Table | Sample): LiveTurn {
  const sample = stateOfSample(table);
  if (sample) return new GameTurn(sample);
  const { game, start, moves, position } = stateOf(table as Table);
  demand('deck' in start, 'bad-option', 'A player needs a whole deal. Make the table with start.');
  return new GameTurn(new TurnState(new GameContext(game, start.deck, [...moves]), position));
}

/** Where a table or a sample stands now. */
export function positionOf(table: AnyTable | Sample): Pick<TableState, 'game' | 'position'> {
  const sample = stateOfSample(table);
  return sample ? { game: sample.context.game, position: sample.position } : stateOf(table as AnyTable);
}

/** How a table or a sample came to stand there. */
export function historyOf(table: AnyTable | Sample): Omit<TableState, 'position'> {
  const sample = stateOfSample(table);
  if (!sample) return stateOf(table as AnyTable);
  const { game } = sample.context;
  const deck = sample.deck();
  const moves: Move[] = [];
  let position = game.start(deck);
  // A sample forgets the positions before it, so it may have been played past the one that made the game endless.
  for (const move of parseMoves(sample.moves().join(' '))) {
    if (game.status(position) !== 'playing') break;
    moves.push(moveCode(move));
    position = game.apply(position, move);
  }
  return { game, start: { deck }, moves };
}

function stateOf(table: AnyTable): TableState {
  const known = states.get(table);
  if (known) return known;
  demand(!stateOfTurn(table), 'bad-option', 'A turn does not tell where the cards lie. Give turn.sample().');
  const { deck, start, moves }: Partial<Pick<Table & PositionTable, 'deck' | 'start' | 'moves'>> =
    table ?? {};
  const given = Array.isArray(deck) ? deck : start;
  demand(
    (Array.isArray(given) || typeof given === 'string') && Array.isArray(moves),
    'bad-option',
    'This is not a table. Make one with start.',
  );
  const { game } = expertFor(checkRules(table.rules));
  return after(typeof given === 'string' ? told(game, given) : dealt(game, given), moves);
}

function dealt(game: Game, deal: DealChoice): TableState {
  const deck = deckFor(game, deal);
  return { game, start: { deck }, moves: [], position: game.start(deck) };
}

function deckFor({ precision }: Game, deal: DealChoice): Deck {
  if (!Array.isArray(deal)) return parseDeal(String(deal)).deck;
  const deck = readCards(Array.from(deal, String), precision);
  demand(isSeen(deck), 'bad-deck', 'This deal has unseen cards. Give all 52, or use startFrom.');
  return deck;
}

function told(game: Game, given: string | readonly string[]): TableState {
  demand(
    typeof given === 'string' || Array.isArray(given),
    'bad-position',
    'Give a position as text, or a deal as an array of 52 cards.',
  );
  const read: ToldStart =
    typeof given === 'string'
      ? { written: readPosition(given, readingWithLinks(game)).position }
      : { deck: readCards(Array.from(given, String), game.precision) };
  const position = withLastCardKnown(game, openingAsTold(game, read));
  return { game, start: { position }, moves: [], position };
}

const playOn = (
  game: Game,
  from: Position,
  given: Move | readonly Move[],
  count: number,
): ReturnType<typeof playGiven> =>
  playGiven(game, from, parseGivenMoves([given].flat().map(String).join(' ')), count);

function after(state: TableState, given: Move | readonly Move[]): TableState {
  const { moves, position } = playOn(state.game, state.position, given, state.moves.length);
  return { ...state, position, moves: [...state.moves, ...moves.map(formatMove)] };
}

function tableOf(state: TableState): AnyTable {
  const { game, start, moves, position } = state;
  const textOf = (each: Position): string => formatPosition(writePosition(game, each));
  const table = {
    rules: copyOf(game.rules),
    ...('deck' in start
      ? { deck: codesOf(start.deck) }
      : { start: textOf(start.position), position: textOf(position) }),
    status: game.status(position),
    score: game.score(position),
    moves: [...moves],
    legalMoves: game.moves(position).map(formatMove),
    view: viewData(game.view(position)),
  };
  states.set(table, state);
  return Object.freeze(table);
}
