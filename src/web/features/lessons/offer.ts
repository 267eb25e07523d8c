import { effect } from '@preact/signals';
import { CATALOGUE } from '../../../games/catalogue.js';
import type { Page } from '../../shared/page.js';

/** Offers each game's walk-through, until the player takes it, declines it or finishes a game. */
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
      applies: isNew,
      onAnswer,
    });
    effect(() => void (isNew() && page.status.value !== 'playing' && onAnswer()));
  }
}
