import type { JSX } from 'preact';
import type { Settings } from '../../../saves/settings.js';
import { KIND_LABELS, kindToDeal, newGame } from '../../shared/controls/new-game.js';
import { usePage } from '../../shared/page.js';
import { Action } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';

type ChosenKind = Settings['deals'];

const DETAILS: Readonly<Record<ChosenKind, string>> = {
  any: 'As real cards fall. Some cannot be won.',
  easy: 'A casual player usually wins these.',
  medium: 'A casual player sometimes wins these.',
  hard: 'They can be won, but a casual player seldom does it.',
  winnable: 'Any that can be won.',
};

/** One tap chooses what New game gives, and deals one. */
export function KindsPanel(): JSX.Element {
  const page = usePage();
  const kinds = page.table.value.game.isPureChance
    ? (['any', 'winnable'] as const)
    : (Object.keys(DETAILS) as ChosenKind[]);
  const current = kindToDeal(page, page.table.value);
  const deal = (kind: ChosenKind): void => {
    // In a game of chance, Winnable may be standing in for a kind that the other games should keep.
    if (kind !== current) page.settings.change({ deals: kind });
    newGame(page);
  };
  return (
    <Dialog title="Kind of deal">
      <div class="actions">
        {kinds.map((kind) => (
          <Action
            key={kind}
            label={`${kind === 'any' ? 'A real shuffle' : KIND_LABELS[kind]}${kind === current ? ' ✓' : ''}`}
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
