import { useEffect, useState } from 'preact/hooks';
import { hasTightSpots, type TightSpots } from '../../../coach/tight-spots.js';
import { tightSpotsInWords } from '../../../coach/words.js';
import { hasUnseen } from '../../../games/filling.js';
import { recordOf, type TableState } from '../../session/mode.js';
import { type Page, usePage } from '../page.js';
import type { Figure } from './result.js';

/** A game with real cards may have ended before they were all told. */
export const canFindTightSpots = ({ game, history }: TableState): boolean =>
  hasTightSpots(game) && !hasUnseen(game, history.positions[0]);

const createFound = (): WeakMap<TableState, TightSpots> => new WeakMap();

/** Undefined if the game can have none, if the coach cannot be reached, or once `signal` is aborted. */
export async function findTightSpots(
  { stateOf, worker }: Page,
  table: TableState,
  signal: AbortSignal,
): Promise<TightSpots | undefined> {
  if (!canFindTightSpots(table)) return undefined;
  const known = stateOf(createFound);
  const found =
    known.get(table) ?? (await worker.runUntil(signal, 'tightSpots', recordOf(table)).catch(() => undefined));
  if (found) known.set(table, found);
  return found ?? undefined;
}

/** The result card's count. It has its place from the start, so that the card stands still when the count arrives. */
export function useTightSpotsFigure(isWanted: boolean): Figure | undefined {
  const page = usePage();
  const table = page.table.value;
  const known = page.stateOf(createFound).get(table);
  const [answered, setAnswered] = useState<TableState>();
  useEffect(() => {
    if (!isWanted) return undefined;
    const leaving = new AbortController();
    findTightSpots(page, table, leaving.signal).then((found) => {
      if (leaving.signal.aborted) return;
      setAnswered(table);
      if (found && !known) page.announcer.add(tightSpotsInWords(found));
    });
    return (): void => leaving.abort();
  }, [table, isWanted]);
  if (!isWanted || !canFindTightSpots(table)) return undefined;
  return { value: known || answered === table ? countOf(known) : '…', label: 'tight spots' };
}

function countOf(found: TightSpots | undefined): string {
  if (!found || found.unjudged > 0) return '?';
  const { spots } = found;
  return spots.length === 0 ? 'No' : `${spots.filter(({ kept }) => kept).length} of ${spots.length}`;
}
