import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { usePage } from '../../shared/page.js';
import { Toggle } from '../../shared/panels/parts.js';
import { useStored } from '../../shared/panels/use-stored.js';
import { Dialog } from '../../ui/dialog.js';
import { useKept } from '../../ui/place.js';
import { OneGame } from './one-game.js';
import { Overview } from './overview.js';
import { loadGameRecords, withoutRealCards } from './records.js';
import './statistics.css';

const FETCHING = <p class="quiet">Fetching your games…</p>;

export function StatisticsPanel(): JSX.Element {
  const { settings, storage } = usePage();
  const all = useStored(() => loadGameRecords(storage));
  const { countsRealCards } = settings.value;
  const games = useMemo(
    () => (all && !countsRealCards ? withoutRealCards(all) : all),
    [all, countsRealCards],
  );
  const [chosen, choose] = useKept('game', '');
  const open = games?.find(({ game }) => game === chosen);
  // Each has a dialog of its own, so that it has its own place and a screen reader says its title.
  if (chosen && games === undefined)
    return (
      <Dialog key="fetching" title="Your games">
        {FETCHING}
      </Dialog>
    );
  return open ? (
    <Dialog key={open.game} title={open.name} isName>
      <OneGame records={open} onBack={() => choose('')} />
    </Dialog>
  ) : (
    <Dialog key="overview" title={settings.value.showsStatistics ? 'Statistics' : 'Your games'}>
      {games === undefined && FETCHING}
      {games === null && <p class="problem">Your games could not be read from this browser's storage.</p>}
      {games && <Overview games={games} onOpen={choose} />}
      {all?.some(({ results }) => results.some(({ along }) => along)) && (
        <Toggle
          setting="countsRealCards"
          label="Count games with real cards"
          detail="Those that you played along."
        />
      )}
    </Dialog>
  );
}
