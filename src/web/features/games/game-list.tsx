import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Entry } from '../../../games/catalogue.js';
import { HOUSE_ID } from '../../../games/house/house-rules.js';
import type { SavedRules } from '../../../saves/format.js';
import { usePage } from '../../shared/page.js';
import { GameButton } from '../../shared/panels/game-button.js';
import { useWork } from '../../shared/panels/use-work.js';
import { presentationOf } from '../../shared/rules/mechanics.js';
import { isUnkept, keepRules, loadHouseRules } from '../../storage/house-rules.js';
import { Action, Button } from '../../ui/buttons.js';

const entryOf = ({ name, rules }: SavedRules): Entry => ({
  id: HOUSE_ID,
  name,
  summary: presentationOf(rules).gist(rules),
  story: '',
  rules,
});

/** The player's saved house rules, and those on the table if they are not among them. */
export function HouseGames(): JSX.Element {
  const { table, storage, routes } = usePage();
  const current = table.value.entry;
  const [saved, setSaved] = useState<readonly SavedRules[]>();
  const [run, report] = useWork();
  useEffect(() => void loadHouseRules(storage).then(setSaved), []);
  const keepCurrent = async (): Promise<string> => {
    const words = await keepRules(storage, current);
    setSaved(await loadHouseRules(storage));
    return words;
  };
  return (
    <section aria-labelledby="house-games">
      <h3 id="house-games">House rules</h3>
      <div class="game-rows">
        {saved && isUnkept(current, saved) && (
          <div class="house-game">
            <GameButton entry={entryOf(current)} />
            <Button label="Keep these rules" onClick={() => run('', keepCurrent)} />
          </div>
        )}
        {saved?.map((each) => (
          <div key={each.name} class="house-game">
            <GameButton entry={entryOf(each)} />
            <Button
              label="Edit or share"
              aria-label={`Edit or share ${each.name}`}
              onClick={() => routes.openPanel('houseRules', { original: each })}
            />
          </div>
        ))}
      </div>
      <Action
        label="Make house rules"
        detail="Set up any of these games the way your family plays it."
        onClick={() => routes.openPanel('houseRules')}
      />
      {report}
    </section>
  );
}
