import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { type Entry, rulesKey } from '../../../games/catalogue.js';
import { HOUSE_ID } from '../../../games/house/house-rules.js';
import { createGame } from '../../../games/mechanics.js';
import { formatLink } from '../../../links/deal-link.js';
import { publishedOdds } from '../../../odds/published.js';
import type { SavedRules } from '../../../saves/format.js';
import { capitalised } from '../../../util/words.js';
import { usePage } from '../../shared/page.js';
import { useWork } from '../../shared/panels/use-work.js';
import { presentationOf } from '../../shared/rules/mechanics.js';
import { Thumbnail } from '../../shared/rules/thumbnail.js';
import { isUnkept, keepRules, loadHouseRules } from '../../storage/house-rules.js';
import { Action, Button } from '../../ui/buttons.js';
import { oneIn, percent } from '../../ui/formats.js';

export function GameButton({ entry }: { readonly entry: Entry }): JSX.Element {
  const { table, routes } = usePage();
  const isCurrent = formatLink({ entry }) === formatLink({ entry: table.value.entry });
  const odds = oddsOf(entry);
  const id = useId();

  return (
    <button
      type="button"
      class="game"
      aria-label={entry.name}
      aria-describedby={id}
      aria-current={isCurrent}
      onClick={() => routes.openMode('play', { entry, deal: 'latest' })}
    >
      <Thumbnail rules={entry.rules} />
      <span>
        <b translate={false}>{entry.name}</b>{' '}
        <span id={id} class="game-words">
          <span class="quiet">{entry.summary}</span>{' '}
          {odds && (
            <>
              <span class="game-odds">{unbroken(odds[0])}</span> <span class="quiet">{odds[1]}</span>
            </>
          )}
        </span>
      </span>
    </button>
  );
}

/** `1 game in 50` never breaks across lines. */
const unbroken = (text: string): string =>
  text.replace(/\d+ games? in /, (part) => part.replaceAll(' ', '\u00A0'));

/** What ordinary play wins, then why, or how much more could be won. */
function oddsOf({ rules }: Entry): readonly [ordinary: string, best: string] | undefined {
  const { simple, perfect } = publishedOdds(rulesKey(rules)) ?? {};
  if (!simple || !perfect) return undefined;
  const { won, unknown, deals } = perfect;
  if (createGame(rules).isPureChance) return [`Anyone wins ${oneIn(won / deals)}.`, 'It is all luck.'];
  const least = percent(won, deals);
  const most = percent(won + unknown, deals);
  return [
    `Ordinary play wins ${oneIn(simple.won / simple.deals)}.`,
    capitalised(`${least === most ? least : `${least} to ${most}`} can be won.`),
  ];
}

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
      <h3 id="house-games" tabIndex={-1}>
        House rules
      </h3>
      <div class="games">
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
