import { effect } from '@preact/signals';
import { CATALOGUE } from '../../../games/catalogue.js';
import { MOVES_TO_LAPSE } from '../../session/messages.js';
import { ownMoves, type TableState } from '../../session/mode.js';
import type { Page } from '../../shared/page.js';

/** A pace can play far into a game with no move by hand. */
const EARLY_MOVES = 30;

const isEarly = (table: TableState): boolean =>
  table.history.at < EARLY_MOVES && ownMoves(table) < MOVES_TO_LAPSE;

/** Offers each game's walk-through at the start of a deal, until the player takes it, passes it by or finishes a game. */
export function offerWalkThroughs(page: Page): void {
  const { settings } = page;
  for (const { id } of CATALOGUE.filter(({ hasWalkThrough }) => hasWalkThrough)) {
    const isNew = (): boolean => page.table.value.entry.id === id && !settings.value.knownGames.includes(id);
    const onAnswer = (): void => settings.change({ knownGames: [...settings.peek().knownGames, id] });
    const run = (): unknown => page.routes.openMode('lesson', { game: id, index: 0 });
    page.messages.offer({
      id: `learn-${id}`,
      text: 'New to this game?',
      action: { label: 'Show me how', run },
      applies: () => isNew() && isEarly(page.table.value),
      onAnswer,
    });
    effect(() => void (isNew() && page.status.value !== 'playing' && onAnswer()));
  }
}
