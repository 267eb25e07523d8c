import type { JSX } from 'preact';
import type { DueTake } from '../../../play/due-takes.js';
import { counted } from '../../../util/words.js';
import { table } from '../../session/mode.js';
import { closePanel, openPanel } from '../../session/routes.js';
import { showMiss } from '../../shared/game-end/result.js';
import { misses } from '../../shared/game-end/misses.js';
import { Action } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';
import { PileRow } from './pile-row.js';

export function MissesPanel(_: object): JSX.Element {
  const { takeName } = table.value.game;
  return (
    <Dialog title="Your misses">
      <section>
        <p>
          You missed {counted(misses.value.length, takeName)}. Each pile is shown with its top on the left.
          Tap one to go back to it.
        </p>
        <div class="moments">
          {misses.value.map((miss) => (
            <Miss key={miss.at} miss={miss} />
          ))}
        </div>
      </section>
      <Action
        label="Practise spotting"
        detail="A drill on piles from real games"
        onClick={() => openPanel('drill')}
      />
    </Dialog>
  );
}

function Miss({ miss }: { readonly miss: DueTake }): JSX.Element {
  const { at, zone, cards } = miss;
  const goBack = (): void => {
    closePanel();
    showMiss(miss);
  };
  return (
    <button type="button" class="choice action moment" onClick={goBack}>
      {zone.name}, move {at + 1}
      <PileRow pile={zone.cards} take={cards} />
    </button>
  );
}
