import type { JSX } from 'preact';
import { hidesNothing } from '../../../odds/standings.js';
import { status, table, view } from '../../session/mode.js';
import { closePanel, openMode, openPanel } from '../../session/routes.js';
import { askCoach } from '../../shared/controls/play-controls.js';
import { GiveUp } from '../../shared/game-end/give-up.js';
import { Part, Toggle } from '../../shared/panels/parts.js';
import { Action } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';

export function CoachPanel(): JSX.Element {
  const { game, entry } = table.value;
  const choicesMatter = !game.isPureChance;
  const hasUnseen = view.value.unseen.length > 0;
  const ask = (request: Parameters<typeof askCoach>[0]) => (): void => {
    closePanel();
    askCoach(request);
  };
  return (
    <Dialog title="Coach">
      <div class="actions">
        <Action
          label="Can I still win?"
          detail={
            hasUnseen
              ? 'The answer looks at the unseen cards.'
              : choicesMatter
                ? 'And if not, when you last could.'
                : 'The deal decides it.'
          }
          onClick={ask('showOutlook')}
        />
        {choicesMatter && (
          <Action
            label="Rate every move"
            detail="Which are safe, and which are fatal."
            disabled={status.value !== 'playing'}
            onClick={ask('rateEveryMove')}
          />
        )}
        <Action
          label="Review this game"
          detail={choicesMatter ? 'Step through it, and see where it turned.' : 'Step through it again.'}
          onClick={() => openMode('review', {})}
        />
        <Action
          label="Practice"
          detail="Puzzles, drills, and how to win more often."
          onClick={() => openPanel('practice')}
        />
        <GiveUp />
      </div>
      <div class="actions">
        <Toggle setting="showsOutlook" label="Always show whether I can win" />
        {choicesMatter && !hidesNothing(game) && (
          <Toggle
            setting="peek"
            label="Let the coach peek"
            detail="Advice uses cards that you have not seen."
          />
        )}
      </div>
      <Part name="lessons" props={{ game: entry.id }} />
    </Dialog>
  );
}
