import type { Outlook } from '../../../coach/outlook.js';
import type { Review } from '../../../coach/review.js';
import { hasUnseen } from '../../../games/filling.js';
import type { Game, Position } from '../../../games/game.js';
import { createGame } from '../../../games/mechanics.js';
import type { Move } from '../../../games/move.js';
import type { Verdict } from '../../../games/solver.js';
import { hidesNothing } from '../../../odds/standings.js';
import { type GameRecord, replay } from '../../../play/record.js';
import { hasWon, reportsAt, type WayReport, waysFrom } from '../../../play/tried-choices.js';
import { choicesTried } from '../game-end/choices.js';
import { punishesMisses } from '../game-end/misses.js';
import type { Page } from '../page.js';
import { TOLD_NOTES, type Told, toldKey, toldKeys, wasTold } from './told.js';

/*
 * The coach's one memory. Whatever gives a verdict away notes it here, and whatever advises asks `recall` first. So an
 * estimate from the cards seen so far never contradicts what the player has been told, or has found by trying.
 */

/** Positions, of each verdict. */
const MOST_REMEMBERED = 200;

/** What the player knows of a move. A dead end has been tried every way, with no win. */
export type Known = Told | 'dead-end';

export interface Recalled {
  /** They have been told that the game is lost, here or earlier in its line. */
  readonly isLost: boolean;
  of(move: Move): Known | undefined;
}

/** What the player knows of the position on the table. */
export function recall(page: Page): Recalled {
  const { game, history } = page.table.value;
  const here = page.position.value;
  // A key does not tell one unseen card from another.
  if (hasUnseen(game, here)) return { isLost: false, of: () => undefined };
  const [isToldLost, isToldWinnable] = [wasTold(page, game, 'unwinnable'), wasTold(page, game, 'winnable')];
  const isLost = history.positions.slice(0, history.at + 1).some(isToldLost);
  const tried = triedFrom(page, game, here);
  const of = (move: Move): Known | undefined => {
    const after = game.apply(here, move);
    const report = tried.get(game.key(after));
    if (isLost || isToldLost(after) || report?.kind === 'fatal') return 'unwinnable';
    if (report && hasWon(report)) return 'winnable';
    if (report?.kind === 'exhausted') return 'dead-end';
    return isToldWinnable(after) ? 'winnable' : undefined;
  };
  return { isLost, of };
}

/** What the list of choices says of each way, by the key of the position that it leads to. */
function triedFrom(page: Page, game: Game, here: Position): Map<string, WayReport> {
  const reports = punishesMisses(game) && reportsAt(game, choicesTried(page, page.mode.value), here);
  if (!reports) return new Map();
  return new Map(waysFrom(game, here).map((way, turn) => [game.key(game.apply(here, way)), reports[turn]]));
}

/** The player has been given these verdicts on moves from the position on the table. */
export function rememberMoves(page: Page, rated: readonly { move: Move; verdict: Verdict }[]): void {
  const { game } = page.table.value;
  for (const told of ['winnable', 'unwinnable'] as const) {
    const moves = rated.filter(({ verdict }) => verdict === told);
    const reached = moves.map(({ move }) => game.apply(page.position.value, move));
    remember(page, game, told, reached);
  }
}

/** The player has been told that this game is lost, but not since when. They can tell that forced moves did not lose it. */
export function rememberLoss(page: Page, record: GameRecord): void {
  const [game, line] = lineOf(record);
  const since = line.findLastIndex((_, at) => at === 0 || !wasForced(game, line[at - 1], line[at]));
  remember(page, game, 'unwinnable', [line[since]]);
}

/** The player has been shown the move that lost this game. `lastWinnable` counts the moves before it. */
export function rememberTurning(page: Page, record: GameRecord, lastWinnable: number): void {
  const [game, line] = lineOf(record);
  remember(page, game, 'unwinnable', [line[lastWinnable + 1]]);
  // A miss is pointed out whether or not the game could be won before it.
  if (game.judge(line[lastWinnable], record.moves[lastWinnable]).kind === 'miss') return;
  remember(page, game, 'winnable', [...chosenIn(game, line.slice(0, lastWinnable)), line[lastWinnable]]);
}

/** Notes an outlook that is being told, and gives it back. One that was not found this time may have been before. */
export function rememberOutlook(page: Page, record: GameRecord, outlook: Outlook): Outlook {
  const [game, line] = lineOf(record);
  if (outlook.kind === 'unknown') return recalledOutlook(page, game, line);
  if (outlook.kind === 'winnable') remember(page, game, 'winnable', chosenIn(game, line));
  else rememberLoss(page, outlook.kind === 'never' ? { ...record, moves: [] } : record);
  return outlook;
}

/** A result names the move that lost, as an outlook does not. */
export function rememberResult(page: Page, record: GameRecord, outlook: Outlook): void {
  if (outlook.kind === 'no-longer') rememberTurning(page, record, outlook.lastWinnable);
  else rememberOutlook(page, record, outlook);
}

export function rememberReview(page: Page, record: GameRecord, { outlook, turning }: Review): void {
  if (turning) rememberTurning(page, record, turning.losingMove - 1);
  else if (outlook !== 'no-longer') rememberOutlook(page, record, { kind: outlook });
}

function lineOf({ rules, start, moves }: GameRecord): [Game, Position[]] {
  const game = createGame(rules);
  return [game, replay(game, start, moves)];
}

function wasForced(game: Game, before: Position, after: Position): boolean {
  const ways = punishesMisses(game) ? waysFrom(game, before) : game.moves(before);
  return ways.length === 1 && game.key(game.apply(before, ways[0])) === game.key(after);
}

/** Forced moves are never asked about, and would crowd the rest out. */
const chosenIn = (game: Game, line: readonly Position[]): Position[] =>
  line.filter((after, at) => at > 0 && !wasForced(game, line[at - 1], after));

function recalledOutlook(page: Page, game: Game, line: readonly Position[]): Outlook {
  const lost = line.findIndex(wasTold(page, game, 'unwinnable'));
  if (lost === 0) return { kind: 'never' };
  const last = lost < 0 ? line.length - 1 : lost - 1;
  if (!wasTold(page, game, 'winnable')(line[last])) return { kind: 'unknown' };
  return lost < 0 ? { kind: 'winnable' } : { kind: 'no-longer', lastWinnable: last };
}

function remember(page: Page, game: Game, verdict: Told, positions: readonly Position[]): void {
  // With every card in sight there are no estimates. Only a stage's hint can err, by taking a move that loses.
  if (hidesNothing(game) && verdict === 'winnable') return;
  const known = toldKeys(page, verdict);
  const fresh = positions
    .filter((position) => !hasUnseen(game, position))
    .map((position) => toldKey(game, position))
    .filter((key) => !known.includes(key));
  if (fresh.length > 0)
    page.storage.notes.set(TOLD_NOTES[verdict], [...new Set([...fresh, ...known])].slice(0, MOST_REMEMBERED));
}
