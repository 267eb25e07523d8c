import { parseMoves } from '../../../games/move.js';
import { openableSetup } from '../../../links/deal-link.js';
import { isTyped } from '../../../links/named-deal.js';
import { type History, movesPlayed, packHistory } from '../../../play/history.js';
import type { Result } from '../../../progress/result.js';
import { goesOnFrom } from '../../../saves/saved-game.js';
import { AddendError } from '../../../util/errors.js';
import { layOut, type Mode, type TableState } from '../../session/mode.js';
import type { Page } from '../../shared/page.js';
import { loadReplay } from '../../storage/results.js';

/** The game under review, and what the review may do with it. */
export interface Subject extends Pick<Mode, 'title' | 'share'> {
  readonly table: TableState;
  /** The deal's lines of play that this one is no part of, or that go further. */
  readonly otherTries?: readonly History[];
  /** A past game can only be looked at. */
  resume?(at: number): void;
}

/** The game that the review will lie over, or else the one of its tries that has these moves. */
export function gameOnTable({ routes }: Page, tried?: string): Subject {
  const reviewed = routes.trailUnder('review').slice(-1)[0].mode;
  const tries = reviewed.tries?.() ?? [];
  const earlier = tries.find((line) => packHistory(line).moves === tried);
  const table = earlier
    ? { ...reviewed.table.value, history: earlier, isGivenUp: false }
    : reviewed.table.value;
  reviewed.noteHelp?.();
  return {
    title: earlier ? 'Review of a try' : 'Review',
    table,
    otherTries: tries.filter((line) => !goesOnFrom(packHistory(table.history), packHistory(line))),
    share: (history) => reviewed.share(history),
    resume: (at) => reviewed.setHistory({ ...table.history, at }),
  };
}

export async function pastGame(
  { storage }: Page,
  past: Pick<Result, 'game' | 'deal' | 'link'>,
): Promise<Subject> {
  const setup = openableSetup(past.link);
  const played =
    setup && (await loadReplay(storage, past, (moves) => layOut(setup.entry, setup.deal, parseMoves(moves))));
  if (!played)
    throw new AddendError('bad-move', 'The moves of this game could not be read. Its result still counts.');
  return {
    title: isTyped(setup.deal) ? 'Past game' : `Past game ${setup.deal.name}`,
    table: played,
    share: (history) => ({ ...setup, moves: movesPlayed(history) }),
  };
}
