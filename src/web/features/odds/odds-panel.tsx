import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { distinctBy } from '../../../cards/lists.js';
import { CATALOGUE, rulesKey } from '../../../games/catalogue.js';
import { formatLink } from '../../../play/link.js';
import type { Result, SavedRules } from '../../../play/save-format.js';
import { gameNames } from '../../../play/saved-rules.js';
import { summarise } from '../../../play/statistics.js';
import { table } from '../../current/mode.js';
import { settings } from '../../current/settings.js';
import { loadHouseRules } from '../../storage/house-rules.js';
import { loadResults } from '../../storage/results.js';
import { Dialog } from '../../ui/dialog.js';
import type { PlayerRecord } from './chart.js';
import { GameOdds } from './game-odds.js';

export function OddsPanel(): JSX.Element {
  const { entry } = table.value;
  const current = rulesKey(entry.rules);
  const [game, setGame] = useState(current);
  const [saved, setSaved] = useState<readonly SavedRules[]>([]);
  const [results, setResults] = useState<readonly Result[]>();
  useEffect(() => {
    loadHouseRules().then(setSaved);
    if (settings.value.showsStatistics) loadResults().then(setResults);
  }, []);
  const games = useMemo(() => {
    const currentName = gameNames([{ game: current, link: formatLink({ entry }) }], saved).get(current);
    const all = [...CATALOGUE, ...saved, { ...entry, name: currentName }];
    return distinctBy(all, ({ rules }) => rulesKey(rules));
  }, [saved, entry]);
  const { rules } = games.find((each) => rulesKey(each.rules) === game) ?? entry;
  const own = useMemo(() => results && recordIn(results, game), [results, game]);
  return (
    <Dialog title="Odds">
      <label class="field">
        Game
        <select value={game} onChange={({ currentTarget }) => setGame(currentTarget.value)}>
          {games.map((each) => (
            <option key={rulesKey(each.rules)} value={rulesKey(each.rules)}>
              {each.name}
            </option>
          ))}
        </select>
      </label>
      <GameOdds rules={rules} own={own} />
    </Dialog>
  );
}

function recordIn(results: readonly Result[], game: string): PlayerRecord {
  const { played, won, helpedWins } = summarise(results.filter((result) => result.game === game));
  return { deals: played, won, unknown: 0, helpedWins };
}
