import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Entry } from '../../../games/catalogue.js';
import { HOUSE_ID } from '../../../games/house/house-rules.js';
import type { SavedRules } from '../../../play/save-format.js';
import { table } from '../../current/mode.js';
import { openPanel } from '../../current/routes.js';
import { isUnkept, keepRules, loadHouseRules } from '../../storage/house-rules.js';
import { lookOf } from '../../table/mechanics/mechanics.js';
import { Action } from '../../ui/buttons.js';
import { useWork } from '../../ui/use-work.js';
import { GameButton } from './game-button.js';

const entryOf = ({ name, rules }: SavedRules): Entry => ({
  id: HOUSE_ID,
  name,
  summary: lookOf(rules).gist(rules),
  story: '',
  rules,
});

/** The player's saved house rules, and those on the table if they are not among them. */
export function HouseGames(): JSX.Element {
  const current = table.value.entry;
  const [saved, setSaved] = useState<readonly SavedRules[]>();
  const [run, report] = useWork();
  useEffect(() => void loadHouseRules().then(setSaved), []);
  const keepCurrent = async (): Promise<string> => {
    const words = await keepRules(current);
    setSaved(await loadHouseRules());
    return words;
  };
  return (
    <section aria-labelledby="house-games">
      <h3 id="house-games" tabIndex={-1}>
        House rules
      </h3>
      <div class="games">
        {saved && isUnkept(current, saved) && (
          <div class="house-game">
            <GameButton entry={entryOf(current)} />
            <button type="button" class="button" onClick={() => run('', keepCurrent)}>
              Keep these rules
            </button>
          </div>
        )}
        {saved?.map((each) => (
          <div key={each.name} class="house-game">
            <GameButton entry={entryOf(each)} />
            <button
              type="button"
              class="button"
              aria-label={`Edit or share ${each.name}`}
              onClick={() => openPanel('houseRules', { original: each })}
            >
              Edit or share
            </button>
          </div>
        ))}
      </div>
      <Action
        label="Make house rules"
        detail="Set up any of these games the way your family plays it."
        onClick={() => openPanel('houseRules')}
      />
      {report}
    </section>
  );
}
