import type { JSX } from 'preact';
import type { Settings } from '../../../saves/settings.js';
import { table } from '../../session/mode.js';
import { changeSettings } from '../../session/settings.js';
import { KIND_NAMES, kindToDeal, newGame } from '../../shared/controls/play-controls.js';
import { Action } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';

type Kind = Settings['deals'];

const DETAILS: Readonly<Record<Kind, string>> = {
  any: 'As real cards fall. Some cannot be won.',
  easy: 'Ordinary play usually wins these.',
  medium: 'Ordinary play sometimes wins these.',
  hard: 'They can be won, but ordinary play seldom does it.',
  winnable: 'Any that can be won.',
};

/** One tap chooses what New game gives, and deals one. */
export function KindsPanel(): JSX.Element {
  const kinds = table.value.game.isPureChance
    ? (['any', 'winnable'] as const)
    : (Object.keys(DETAILS) as Kind[]);
  const current = kindToDeal(table.value);
  const deal = (kind: Kind): void => {
    // In a game of chance, Winnable may be standing in for a kind that the other games should keep.
    if (kind !== current) changeSettings({ deals: kind });
    newGame();
  };
  return (
    <Dialog title="Kind of deal">
      <div class="actions">
        {kinds.map((kind) => (
          <Action
            key={kind}
            label={`${kind === 'any' ? 'A real shuffle' : KIND_NAMES[kind]}${kind === current ? ' ✓' : ''}`}
            detail={DETAILS[kind]}
            onClick={() => deal(kind)}
          />
        ))}
      </div>
      <p class="quiet">
        A tap deals one, and New game then gives the same kind. Undo brings back the game you were playing.
      </p>
    </Dialog>
  );
}
