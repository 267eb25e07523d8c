import * as v from 'valibot';
import { rulesKey } from '../../../games/catalogue.js';
import type { Game, Position } from '../../../games/game.js';
import type { Verdict } from '../../../games/solver.js';
import type { Page } from '../page.js';

/* The verdicts that the coach has given away, the latest first. Only `memory.ts` adds to them. */

export type Told = Exclude<Verdict, 'unknown'>;

export const TOLD_NOTES: Readonly<Record<Told, string>> = {
  unwinnable: 'told-lost',
  winnable: 'told-winnable',
};

export const toldKey = (game: Game, position: Position): string =>
  `${rulesKey(game.rules)} ${game.key(position)}`;

export const toldKeys = ({ storage }: Page, verdict: Told): string[] =>
  storage.notes.watch(TOLD_NOTES[verdict], v.array(v.string())) ?? [];

/** Tests whether the player has been told this of a position. */
export function wasTold(page: Page, game: Game, verdict: Told): (position: Position) => boolean {
  const keys = toldKeys(page, verdict);
  return (position) => keys.includes(toldKey(game, position));
}
