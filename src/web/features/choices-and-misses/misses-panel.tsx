import type { JSX } from 'preact';
import type { DueTake } from '../../../play/due-takes.js';
import { counted } from '../../../util/words.js';
import { missesAt, showMiss } from '../../shared/game-end/misses.js';
import { usePage } from '../../shared/page.js';
import { Action } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';
import { PileRow } from './pile-row.js';

export function MissesPanel(): JSX.Element {
  const { table, routes } = usePage();
  const { takeName } = table.value.game;
  const misses = missesAt(table.value);
  return (
    <Dialog title="Your misses">
      <section>
        <p>
          You missed {counted(misses.length, takeName)}. Each pile is shown with its top on the left. Tap one
          to go back to it.
        </p>
        <div class="moments">
          {misses.map((miss) => (
            <Miss key={miss.at} miss={miss} />
          ))}
        </div>
      </section>
      <Action
        label="Practise spotting"
        detail="A drill on piles from real games"
        onClick={() => routes.openPanel('drill')}
      />
    </Dialog>
  );
}

function Miss({ miss }: { readonly miss: DueTake }): JSX.Element {
  const page = usePage();
  const { at, zone, cards } = miss;
  const goBack = (): void => {
    page.routes.closePanel();
    showMiss(page, miss);
  };
  return (
    <button type="button" class="choice action moment" onClick={goBack}>
      {zone.name}, move {at + 1}
      <PileRow pile={zone.cards} take={cards} />
    </button>
  );
}
