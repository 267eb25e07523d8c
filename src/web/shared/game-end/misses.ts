import { cardLabel } from '../../../cards/card.js';
import type { Game } from '../../../games/game.js';
import { countByPlace, type DueTake, dueTakesIn } from '../../../play/due-takes.js';
import { currentPosition, movesPlayed } from '../../../play/history.js';
import { firstMiss, type Miss } from '../../../play/record.js';
import { counted, listed } from '../../../util/words.js';
import type { TableState } from '../../session/mode.js';
import { boardFor } from '../../table/boards/boards.js';
import type { Page } from '../page.js';

/** Its takes fall due, and a player can lose by missing one. */
export const punishesMisses = (game: Game): boolean =>
  game.takesFallDue === true && !game.forgivesMisses && !game.isForced;

function dueTakesAt({ game, history, isGivenUp }: TableState): DueTake[] {
  if (!punishesMisses(game)) return [];
  // To see nothing in an empty hand is to miss what is open. To give up with cards in hand is not.
  const stall = isGivenUp ? boardFor(game).stall?.(currentPosition(history), false) : undefined;
  return dueTakesIn(game, history, stall?.overlooked);
}

export const missesAt = (table: TableState): DueTake[] =>
  dueTakesAt(table).filter(({ isCaught }) => !isCaught);

/** What was pointed out was not caught, so a game that was Guided for a while tells only of its misses. */
export function spottingInWords(table: TableState, isUnguided: boolean): string {
  const { takeName } = table.game;
  const [all, missed] = [dueTakesAt(table).length, missesAt(table).length];
  if (!isUnguided || all === 0) return missed > 1 ? `You missed ${counted(missed, takeName)}.` : '';
  if (missed === 0)
    return all === 1 ? `You caught the only ${takeName}.` : `You caught all ${all} ${takeName}s.`;
  return `You caught ${all - missed} of ${counted(all, takeName)}.`;
}

export const missInWords = ({ cards }: Miss): string => listed(cards.map(cardLabel));

/** A review knows whether the game was lost before the miss, and so whether it can be put right. */
export const showMiss = ({ routes }: Page, { at }: Miss): Promise<boolean> =>
  routes.openMode('review', { at });

export function forfeitingMiss({ game, history }: TableState): Miss | undefined {
  return game.forgivesMisses ? undefined : firstMiss(game, history.positions, movesPlayed(history));
}

/** `deal` names the game and its deal, each of which counts once. */
export async function noteSpotting({ storage }: Page, deal: string, ended: TableState): Promise<void> {
  const all = dueTakesAt(ended);
  if (all.length === 0) return;
  const byPlace = (takes: DueTake[]): number[] =>
    countByPlace(takes.map(({ cards, zone }) => [cards, zone.cards]));
  await storage.practice.load();
  await storage.practice.note({
    id: `spotting ${deal}`,
    at: Date.now(),
    kind: 'spotting',
    source: 'game',
    open: byPlace(all),
    caught: byPlace(all.filter(({ isCaught }) => isCaught)),
  });
}
