import { render } from 'preact';
import { keepDealReady } from '../features/play/new-deals.js';
import { isFirstVisit, welcome } from '../features/welcome/first-visit.js';
import type { Page } from '../shared/page.js';
import { followStorage } from '../storage/storage.js';
import { keepFocus } from '../table/input/focus.js';
import { keepPace } from '../table/input/pace.js';
import { narrate } from '../table/narration/narrator.js';
import { guardTaps } from '../ui/tap-guard.js';
import { surviveTranslation } from '../ui/translation.js';
import { connectToWorker } from '../worker/client.js';
import { followAddress } from './address.js';
import { followAppearance } from './appearance.js';
import { followAttention } from './attention.js';
import { createPage } from './create-page.js';
import { App } from './frame.js';
import { keepOffline } from './offline.js';
import { startFeatures } from './screens.js';
import { listenForShortcuts } from './shortcuts.js';
import '../ui/styles/base.css';

const PATIENCE_MS = 500;

// This unit came with Safari 15.4. An older browser is left showing the message in index.html.
// Not a top-level await: parts that load later import this module, and would wait for it.
if (CSS.supports('height: 1dvh')) start(createPage(connectToWorker));

async function start(page: Page): Promise<void> {
  // A daily link waits for a search, which can take seconds on an old phone.
  const dealing = document.getElementById('dealing') as HTMLElement;
  setTimeout(() => (dealing.hidden = false), PATIENCE_MS);
  await followStorage(page.storage);
  const isNew = await isFirstVisit(page, location.hash);
  await followAddress(page);
  if (isNew && !page.routes.isPanelOpen('today')) await welcome(page);
  dealing.remove();
  guardTaps();
  keepPace(page);
  followAttention(page);
  startFeatures(page);
  keepDealReady(page);
  followAppearance(page);
  keepFocus(page, page.cursor);
  const root = document.getElementById('addend') as HTMLElement;
  render(<App page={page} />, root);
  surviveTranslation(root);
  // A screen reader speaks only changes to a region that it already knows.
  setTimeout(() => narrate(page));
  // The game can be played without them.
  import('../table/narration/sound.js').then(
    ({ playSounds }) => playSounds(page),
    () => undefined,
  );
  listenForShortcuts(page);
  keepOffline();
}
