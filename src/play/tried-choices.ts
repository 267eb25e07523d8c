import type { Game, Position, Status } from '../games/game.js';
import { carefulMoves } from '../games/judging.js';
import type { Move } from '../games/move.js';
import { distinctBy } from '../util/lists.js';
import type { History } from './history.js';

/*
 * In a deal whose moves are nearly all forced, each way at a choice leads straight to the next choice or to an end. This
 * maps the ways that a player has taken. It follows no way that they have not, so it cannot tell which untried way wins.
 * A way that they have been told loses needs no more trying.
 */

export interface ChoiceMade {
  /** The moves played before it. */
  readonly at: number;
  readonly position: Position;
  readonly ways: readonly Move[];
  /** The place among them of the way that was taken. */
  readonly turn: number;
}

/** One walk from the deal's start. */
export interface Try {
  readonly turns: readonly number[];
  readonly isCutShort: boolean;
}

export interface Ending {
  readonly status: Status;
  readonly score: number;
}

export type WayReport =
  | { readonly kind: 'untried' }
  /** Taken, but left before it came to a choice or an end. */
  | { readonly kind: 'begun' }
  /** The player has been told that it loses, or that all which lies beyond it does. */
  | { readonly kind: 'fatal' }
  /** `open` while something beyond it is yet to be tried. With no `endings`, it has led only back here, so far. */
  | { readonly kind: 'open' | 'exhausted'; readonly endings: readonly Ending[] };

export const hasWon = (report: WayReport): boolean =>
  'endings' in report && report.endings.some(({ status }) => status === 'won');

/** Where a way is known to lead: to an end, to the key of the next choice, or nowhere yet. */
type Destination = Ending | { readonly to: string } | 'fatal' | 'begun' | 'untried';

/** Where the ways lead from each choice that has been reached, by its position's key. */
export type ChoiceMap = ReadonlyMap<string, readonly Destination[]>;

const keyAfter = (game: Game, position: Position, move: Move): string => game.key(game.apply(position, move));

/** Moves that leave the same values in the same places are one way. */
export function waysFrom(game: Game, position: Position): Move[] {
  const moves = carefulMoves(game, position);
  return moves.length < 2 ? moves : distinctBy(moves, (move) => keyAfter(game, position, move));
}

/** The choices in the moves that stand, up to the first miss, after which none could matter. */
export function walkOf(game: Game, { steps, positions, at: end }: History): Try & { choices: ChoiceMade[] } {
  const choices: ChoiceMade[] = [];
  let at = 0;
  for (; at < end && game.judge(positions[at], steps[at].move).kind !== 'miss'; at++) {
    const position = positions[at];
    const ways = waysFrom(game, position);
    if (ways.length < 2) continue;
    const reached = game.key(positions[at + 1]);
    choices.push({
      at,
      position,
      ways,
      turn: ways.findIndex((way) => keyAfter(game, position, way) === reached),
    });
  }
  const isCutShort = game.status(positions[at]) === 'playing';
  return { choices, turns: choices.map(({ turn }) => turn), isCutShort };
}

export function mapChoices(
  game: Game,
  opening: Position,
  tries: readonly Try[],
  isToldLost?: (position: Position) => boolean,
): ChoiceMap {
  const map = new Map<string, Destination[]>();
  // Tries share their beginnings, so each way is played through once.
  const farEnds = new Map<Position, Position[]>();
  const entrance = forcedFrom(game, opening).end;
  for (const { turns, isCutShort } of tries) {
    let position = entrance;
    for (const [index, turn] of turns.entries()) {
      const ways = waysFrom(game, position);
      const destinations =
        map.get(game.key(position)) ??
        ways.map((way): Destination => (isToldLost?.(game.apply(position, way)) ? 'fatal' : 'untried'));
      map.set(game.key(position), destinations);
      if (isCutShort && index === turns.length - 1) {
        if (destinations[turn] === 'untried') destinations[turn] = 'begun';
        break;
      }
      const ends = farEnds.get(position) ?? [];
      farEnds.set(position, ends);
      ends[turn] ??= forcedFrom(game, game.apply(position, ways[turn])).end;
      position = ends[turn];
      const status = game.status(position);
      if (status !== 'playing') destinations[turn] = { status, score: game.score(position) };
      else if (destinations[turn] !== 'fatal') destinations[turn] = { to: game.key(position) };
    }
  }
  return map;
}

/** The moves that are forced from here, and where they lead. */
function forcedFrom(game: Game, from: Position): { moves: Move[]; end: Position } {
  const passed = new Set<string>();
  const moves: Move[] = [];
  let end = from;
  // Moves that are one way are still a choice to the rules, which then never call the circle endless.
  while (!passed.has(game.key(end))) {
    const ways = waysFrom(game, end);
    if (ways.length !== 1) break;
    passed.add(game.key(end));
    moves.push(ways[0]);
    end = game.apply(end, ways[0]);
  }
  return { moves, end };
}

/** Undefined if the try does not fit the deal. */
export function movesOfTry(game: Game, opening: Position, { turns, isCutShort }: Try): Move[] | undefined {
  let { moves, end } = forcedFrom(game, opening);
  for (const [index, turn] of turns.entries()) {
    const way = waysFrom(game, end).at(turn);
    if (!way) return undefined;
    if (isCutShort && index === turns.length - 1) return [...moves, way];
    const after = forcedFrom(game, game.apply(end, way));
    [moves, end] = [[...moves, way, ...after.moves], after.end];
  }
  return moves;
}

/** What is known of each of `waysFrom` this position. Undefined if no try has made a choice here. */
export function reportsAt(game: Game, map: ChoiceMap, position: Position): WayReport[] | undefined {
  const here = game.key(position);
  return map.get(here)?.map((first): WayReport => {
    if (typeof first === 'string') return { kind: first };
    const visited = new Set([here]);
    const endings: Ending[] = [];
    const ahead: Destination[] = [first];
    for (const destination of ahead) {
      if (typeof destination === 'string') continue;
      if ('status' in destination) endings.push(destination);
      else if (!visited.has(destination.to)) {
        visited.add(destination.to);
        ahead.push(...(map.get(destination.to) ?? ['untried' as const]));
      }
    }
    if (ahead.includes('untried') || ahead.includes('begun')) return { kind: 'open', endings };
    return endings.length === 0 && ahead.includes('fatal')
      ? { kind: 'fatal' }
      : { kind: 'exhausted', endings };
  });
}
