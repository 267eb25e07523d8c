import { effect } from '@preact/signals';
import { CATALOGUE } from '../../../games/catalogue.js';
import { offer } from '../../session/messages.js';
import { status, table } from '../../session/mode.js';
import { openMode } from '../../session/routes.js';
import { changeSettings, settings } from '../../session/settings.js';

/** Offers each game's walk-through, until the player takes it, declines it or finishes a game. */
export function offerWalkThroughs(): void {
  for (const { id } of CATALOGUE.filter(({ hasWalkThrough }) => hasWalkThrough)) {
    const isNew = (): boolean => table.value.entry.id === id && !settings.value.knownGames.includes(id);
    const onAnswer = (): void => changeSettings({ knownGames: [...settings.peek().knownGames, id] });
    const run = (): unknown => openMode('lesson', { game: id, index: 0 });
    offer({
      id: `learn-${id}`,
      text: 'New to this game?',
      action: { label: 'Show me how', run },
      applies: isNew,
      onAnswer,
    });
    effect(() => void (isNew() && status.value !== 'playing' && onAnswer()));
  }
}
