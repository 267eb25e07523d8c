import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { usePage } from '../../shared/page.js';
import { Dialog } from '../../ui/dialog.js';
import { OneGame } from './one-game.js';
import { Overview } from './overview.js';
import { useRecords } from './records.js';
import './statistics.css';

export function StatisticsPanel(): JSX.Element {
  const { settings } = usePage();
  const [stored, onAssessed] = useRecords();
  const [view, setView] = useState<{ readonly open?: string; readonly left?: string }>({});
  const open = typeof stored === 'object' && stored.games.find(({ game }) => game === view.open);
  // Each has a dialog of its own, so that it starts at the top and a screen reader says its title.
  return open ? (
    <Dialog key={open.game} title={open.name}>
      <OneGame records={open} onAssessed={onAssessed} onBack={() => setView({ left: open.game })} />
    </Dialog>
  ) : (
    <Dialog key="overview" title={settings.value.showsStatistics ? 'Statistics' : 'Your games'}>
      {stored === 'loading' && <p class="quiet">Fetching your games…</p>}
      {stored === 'unreadable' && (
        <p class="problem">Your games could not be read from this browser's storage.</p>
      )}
      {typeof stored === 'object' && (
        <Overview
          games={stored.games}
          left={view.left}
          onOpen={(game) => setView({ open: game })}
          onAssessed={onAssessed}
        />
      )}
    </Dialog>
  );
}
