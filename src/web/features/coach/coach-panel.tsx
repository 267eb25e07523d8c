import type { JSX } from 'preact';
import { STAGES } from '../../../games/expert.js';
import { hasSecrets } from '../../../games/filling.js';
import { hidesNothing } from '../../../odds/standings.js';
import { askCoach } from '../../shared/advice/ask-coach.js';
import { GiveUp } from '../../shared/game-end/give-up.js';
import { usePage } from '../../shared/page.js';
import { Part, Toggle } from '../../shared/panels/parts.js';
import { Action } from '../../ui/buttons.js';
import { Select } from '../../ui/choices.js';
import { Dialog } from '../../ui/dialog.js';

const HINT_STAGES = [
  { value: 0 as const, label: 'The best play' },
  ...STAGES.map((value) => ({ value, label: `Stage ${value} of the method` })),
];

export function CoachPanel(): JSX.Element {
  const page = usePage();
  const { routes, settings } = page;
  const { game, entry } = page.table.value;
  const choicesMatter = !game.isPureChance;
  const hasUnseen = page.view.value.unseen.length > 0;
  const isEstimate = hasSecrets(page.view.value) && !settings.value.peek;
  const ask = (request: Parameters<typeof askCoach>[1]) => (): void => {
    routes.closePanel();
    askCoach(page, request);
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
            detail={isEstimate ? 'The chance of a win after each.' : 'Which are safe, and which are fatal.'}
            disabled={page.status.value !== 'playing'}
            onClick={ask('rateEveryMove')}
          />
        )}
        <Action
          label="Review this game"
          detail={choicesMatter ? 'Step through it, and see where it turned.' : 'Step through it again.'}
          onClick={() => {
            // The review is of the game on the table, so it ends there and not here.
            routes.closePanel();
            routes.openMode('review', {});
          }}
        />
        <Action
          label="Practice"
          detail="Puzzles, drills, and how to win more often."
          onClick={() => routes.openPanel('practice')}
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
      {entry.rules.mechanic === 'columns' && !page.mode.value.hintStage && (
        <Select
          legend="Hints follow"
          choices={HINT_STAGES}
          value={settings.value.hintStage}
          onChange={(hintStage) => settings.change({ hintStage })}
        />
      )}
      <Part name="lessons" props={{ game: entry.id }} />
    </Dialog>
  );
}
