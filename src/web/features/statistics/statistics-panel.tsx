import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { usePage } from '../../shared/page.js';
import { useStored } from '../../shared/panels/use-stored.js';
import { Dialog } from '../../ui/dialog.js';
import { OneGame } from './one-game.js';
import { Overview } from './overview.js';
import { loadGameRecords } from './records.js';
import './statistics.css';

export function StatisticsPanel(): JSX.Element {
  const { settings, storage } = usePage();
  const games = useStored(() => loadGameRecords(storage));
  const [view, setView] = useState<{ readonly open?: string; readonly left?: string }>({});
  const open = games?.find(({ game }) => game === view.open);
  // Each has a dialog of its own, so that it starts at the top and a screen reader says its title.
  return open ? (
    <Dialog key={open.game} title={open.name} isName>
      <OneGame records={open} onBack={() => setView({ left: open.game })} />
    </Dialog>
  ) : (
    <Dialog key="overview" title={settings.value.showsStatistics ? 'Statistics' : 'Your games'}>
      {games === undefined && <p class="quiet">Fetching your games…</p>}
      {games === null && <p class="problem">Your games could not be read from this browser's storage.</p>}
      {games && <Overview games={games} left={view.left} onOpen={(game) => setView({ open: game })} />}
    </Dialog>
  );
}
