import { render } from 'preact';
import { mode } from '../session/mode.js';
import { loaded, panel, setScreens } from '../session/routes.js';
import { followSettingsInOtherTabs } from '../session/settings.js';
import { keepDealReady } from '../features/play/new-deals.js';
import { saveClock } from '../features/play/opening.js';
import { keepPace } from '../table/input/pace.js';
import { Page } from './frame.js';
import { guardTaps } from '../ui/tap-guard.js';
import { followAddress } from './address.js';
import { SCREENS, startFeatures } from './screens.js';
import '../ui/styles/base.css';

const PATIENCE_MS = 500;

// This unit came with Safari 15.4. An older browser is left showing the message in index.html.
// Not a top-level await: parts that load later import this module, and would wait for it.
if (CSS.supports('height: 1dvh')) start();

async function start(): Promise<void> {
  // They are fetched while the saved game is read.
  const aids = loaded(import('../table/narration/aids.js'));
  setScreens(SCREENS);
  // A daily link waits for a search, which can take seconds on an old phone.
  const dealing = document.getElementById('dealing') as HTMLElement;
  setTimeout(() => (dealing.hidden = false), PATIENCE_MS);
  await followAddress();
  dealing.remove();
  guardTaps();
  keepPace();
  runClock();
  followSettingsInOtherTabs();
  startFeatures();
  keepDealReady();
  document.addEventListener('visibilitychange', () => document.hidden && saveClock());
  render(<Page />, document.getElementById('addend') as HTMLElement);
  const earlyKeys: KeyboardEvent[] = [];
  const hold = (event: KeyboardEvent): unknown => earlyKeys.push(event);
  addEventListener('keydown', hold);
  (await aids)?.startAids(earlyKeys);
  removeEventListener('keydown', hold);
  (await import('./offline.js')).keepOffline();
}

/** A clock runs only while the cards are in front of the player. */
function runClock(): void {
  setInterval(() => document.hidden || panel.value || mode.value.clock?.tick(), 1000);
}
