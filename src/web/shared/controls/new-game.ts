import { HOUSE_ID } from '../../../games/house/house-rules.js';
import type { DealKind } from '../../../progress/result.js';
import type { Settings } from '../../../saves/settings.js';
import type { TableState } from '../../session/mode.js';
import type { Page } from '../page.js';

export const KIND_LABELS: Readonly<Record<DealKind, string>> = {
  any: 'Shuffle',
  winnable: 'Winnable',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  daily: 'Daily',
};

/** What New game gives. House rules may have no easy deals at all, so they are shuffled unless the player asks. */
export function kindToDeal(
  { settings }: Page,
  { entry, game }: Pick<TableState, 'entry' | 'game'>,
): Settings['deals'] {
  const kind = entry.id === HOUSE_ID ? (settings.chosen.value.deals ?? 'any') : settings.value.deals;
  return game.isPureChance && kind !== 'any' ? 'winnable' : kind;
}

export const newGame = ({ routes, table }: Page): Promise<boolean> =>
  routes.openMode('play', { entry: table.value.entry, deal: 'new' });
