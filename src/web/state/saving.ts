import { batch, computed, effect, untracked } from '@preact/signals';
import { rulesKey } from '../../games/catalogue.js';
import { currentPosition, packHistory, unpackHistory } from '../../play/history.js';
import { formatLink, isWholeGame, type Setup } from '../../play/link.js';
import type { SavedGame } from '../../play/save-format.js';
import { storageWarning } from '../storage/database.js';
import { recordResult } from '../storage/results.js';
import { loadTable, relinkTable, saveTable } from '../storage/tables.js';
import { NO_PROGRESS, noteProgress, type Progress, progress } from './progress.js';
import { pause } from './running.js';
import { freshTable, ownTable, setTable, type Table } from './table.js';

export interface Resumed {
  readonly table: Table;
  readonly progress: Progress;
  readonly saved?: SavedGame;
}

const otherTabs = new BroadcastChannel('addend-tables');
const usedHints = computed(() => progress.value.usedHints);

/** The table as storage has it, which need not be saved again. */
let kept: Resumed | undefined;
let isFailing = false;

/** The deal as the player left it, or else from its start. */
export async function resume(setup: Setup): Promise<Resumed> {
  const fresh = freshTable(setup);
  const link = formatLink(setup);
  const load = (): Promise<Resumed | undefined> => loadTable(link, (saved) => unpack(fresh, saved));
  let resumed = await load();
  if (!resumed && !setup.moves && (await relinkTable(rulesKey(setup.entry.rules), setup.deal.name, link)))
    resumed = await load();
  return resumed ?? { table: fresh, progress: NO_PROGRESS };
}

export function layOut(resumed: Resumed): void {
  kept = resumed;
  batch(() => {
    pause();
    setTable(resumed.table);
    progress.value = resumed.progress;
  });
  // The page may have closed between saving the last move and counting it.
  if (resumed.saved) count(resumed.table, resumed.saved);
}

/** Saves after every move, and follows a second tab that is playing the same deal. */
export function keepSaving(): void {
  effect(() => {
    const own = ownTable.value;
    if (own !== kept?.table || usedHints.value !== kept.progress.usedHints) untracked(() => save(own));
  });
  document.addEventListener('visibilitychange', () => {
    if (document.hidden && kept?.saved && kept.progress !== progress.value) save(ownTable.value);
  });
  otherTabs.onmessage = ({ data: saved }: MessageEvent<SavedGame>): void => {
    if (saved.link === formatLink(ownTable.value.setup)) layOut(unpack(ownTable.value, saved));
  };
}

function unpack(fresh: Table, saved: SavedGame): Resumed {
  const { seconds, usedUndo, usedHints } = saved;
  const history = unpackHistory(fresh.game, fresh.history.positions[0], saved);
  return { table: { ...fresh, history }, progress: { seconds, usedUndo, usedHints }, saved };
}

async function save(own: Table): Promise<void> {
  const { game, setup, history } = own;
  if (kept && history.at < kept.table.history.at) noteProgress({ usedUndo: true });
  const saved: SavedGame = {
    link: formatLink(setup),
    game: rulesKey(game.rules),
    ...packHistory(history),
    status: game.status(currentPosition(history)),
    ...progress.value,
    playedAt: Date.now(),
  };
  kept = { table: own, progress: progress.value, saved };
  otherTabs.postMessage(saved);
  const saving = saveTable(saved);
  count(own, saved);
  const isSaved = await saving;
  if (isSaved && isFailing) storageWarning.value = null;
  isFailing = !isSaved;
}

function count({ game, setup, history }: Table, saved: SavedGame): void {
  const outcome = game.status(currentPosition(history));
  if (outcome === 'playing' || !isWholeGame(setup)) return;
  import('../records/safekeeping.js').then(({ keepSafe }) => keepSafe()).catch(() => undefined);
  const { link, seconds, usedUndo, usedHints, playedAt } = saved;
  recordResult(
    {
      game: saved.game,
      deal: setup.deal.name,
      link,
      outcome,
      score: game.score(currentPosition(history)),
      seconds,
      helped: usedUndo || usedHints,
      finishedAt: playedAt,
      winnable: null,
      simpleWins: null,
    },
    saved.moves,
  );
}
