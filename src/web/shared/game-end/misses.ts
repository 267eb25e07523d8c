import { computed } from '@preact/signals';
import { countByPlace, type DueTake, dueTakesIn } from '../../../play/due-takes.js';
import { currentPosition } from '../../../play/history.js';
import { counted } from '../../../util/words.js';
import { type Table, table } from '../../session/mode.js';
import { loadPractice, notePractice } from '../../storage/practice.js';
import { boardFor } from '../../table/boards/boards.js';

function chancesAt({ game, history, isGivenUp }: Table): DueTake[] {
  const board = boardFor(game);
  if (!board.hasPaces || game.forgivesMisses || game.isForced) return [];
  const stall = isGivenUp ? board.stall?.(currentPosition(history), false) : undefined;
  return dueTakesIn(game, history, stall?.overlooked);
}

const chances = computed(() => chancesAt(table.value));
export const misses = computed(() => chances.value.filter(({ isCaught }) => !isCaught));

/** What was pointed out was not caught, so a game that was Guided for a while tells only of its misses. */
export function spottingInWords(isUnguided: boolean): string {
  const { takeName } = table.value.game;
  const [all, missed] = [chances.value.length, misses.value.length];
  if (!isUnguided || all === 0) return missed > 1 ? `You missed ${counted(missed, takeName)}.` : '';
  if (missed === 0)
    return all === 1 ? `You caught the only ${takeName}.` : `You caught all ${all} ${takeName}s.`;
  return `You caught ${all - missed} of ${counted(all, takeName)}.`;
}

/** `deal` names the game and its deal, each of which counts once. */
export async function noteSpotting(deal: string, ended: Table): Promise<void> {
  const all = chancesAt(ended);
  if (all.length === 0) return;
  await loadPractice();
  await notePractice({
    id: `spotting ${deal}`,
    at: Date.now(),
    kind: 'spotting',
    source: 'game',
    open: countByPlace(all),
    caught: countByPlace(all.filter(({ isCaught }) => isCaught)),
  });
}
