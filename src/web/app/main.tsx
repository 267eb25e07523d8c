import { render } from 'preact';
import { mode } from '../current/mode.js';
import { panel, setScreens } from '../current/routes.js';
import { followSettingsInOtherTabs } from '../current/settings.js';
import { saveClock } from '../features/play/opening.js';
import { keepPace } from '../table/pace.js';
import { Page } from '../table/page.js';
import { followAddress } from './address.js';
import { SCREENS, startFeatures } from './screens.js';
import '../ui/styles/base.css';

setScreens(SCREENS);
// Not a top-level await: parts that load later import this module, and would wait for it.
followAddress().then(() => {
  keepPace();
  runClock();
  followSettingsInOtherTabs();
  startFeatures();
  document.addEventListener('visibilitychange', () => document.hidden && saveClock());
  render(<Page />, document.getElementById('addend') as HTMLElement);
  keepOffline();
});

/** A clock runs only while the cards are in front of the player. */
function runClock(): void {
  setInterval(() => document.hidden || panel.value || mode.value.clock?.tick(), 1000);
}

/** Has the browser keep a copy of the whole page, and look for a newer one to use on a later visit. */
function keepOffline(): void {
  // Browsers offer service workers only over HTTPS, or from this computer.
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  // If the browser refuses, the page still works online, and the next visit tries again.
  navigator.serviceWorker.register('./sw.js').catch(() => {});
}
