import { effect } from '@preact/signals';
import { mode, table } from '../current/mode.js';
import type { Route } from '../current/routes.js';
import { closePanel, leaveMode, openMode, panel, trail } from '../current/routes.js';

/*
 * The browser's history mirrors the page: an entry for each address, one more for each mode that lies over it, and
 * one for a panel. So Back closes the panel, leaves the mode or returns to the last deal, whichever is on top.
 */
type Layer = Route | 'panel';

interface Place {
  readonly link: string;
  readonly layers: readonly Layer[];
}

/** Entries for layers that the page has closed are being taken off. */
let isRewinding = false;
/** The browser has moved, and the page is catching up. */
let visits = 0;
let lastVisit: Promise<void> = Promise.resolve();

/** Opens what the address bar names, now and whenever it changes. */
export async function followAddress(): Promise<void> {
  addEventListener('popstate', () => {
    const wasRewinding = isRewinding;
    isRewinding = false;
    if (wasRewinding && browserPlace()) record();
    else visit();
  });
  await visit();
  effect(() => {
    document.title = `${table.value.entry.name}, ${mode.value.title.toLowerCase()} · Addend`;
  });
  trail.subscribe(record);
  panel.subscribe(record);
}

function pagePlace(): Place {
  const [base, ...over] = trail.peek();
  const layers: Layer[] = over.map(({ route }) => route);
  return { link: base?.mode.link ?? '', layers: panel.peek() ? [...layers, 'panel'] : layers };
}

/** Undefined for an address that was typed or followed from outside. */
const browserPlace = (): Place | undefined =>
  Array.isArray(history.state?.layers) ? history.state : undefined;

function sharedLayers(first: Place, second: Place): number {
  if (first.link !== second.link) return 0;
  const differing = first.layers.findIndex(
    (layer, depth) => JSON.stringify(layer) !== JSON.stringify(second.layers[depth]),
  );
  return differing < 0 ? first.layers.length : differing;
}

function visit(): Promise<void> {
  visits++;
  lastVisit = lastVisit.then(catchUp).finally(() => {
    visits--;
    record();
  });
  return lastVisit;
}

async function catchUp(): Promise<void> {
  const known = browserPlace();
  const wanted = known ?? { link: location.hash, layers: [] };
  closePanel();
  if (!known || wanted.link !== pagePlace().link) {
    // A reload or Back shows a finished game as it ended. A link to it is an invitation to play it again.
    await openMode('address', { link: wanted.link, asLeft: known !== undefined || trail.value.length === 0 });
  }
  const { link } = pagePlace();
  // An address that names no deal, or a bad one, gives way to the deal that was opened for it.
  if (!known && !browserPlace()) history.replaceState({ link, layers: [] }, '', link);
  const shared = sharedLayers(wanted, pagePlace());
  while (trail.value.length > shared + 1) leaveMode();
  for (const layer of wanted.layers.slice(shared)) {
    if (layer !== 'panel') await openMode(layer.name, layer.args);
  }
}

function record(): void {
  const shown = browserPlace();
  if (isRewinding || visits > 0 || !shown) return;
  const { link, layers } = pagePlace();
  const shared = sharedLayers(shown, { link, layers });
  if (shown.layers.length > shared) {
    isRewinding = true;
    history.go(shared - shown.layers.length);
    return;
  }
  for (let depth = shown.link === link ? shared + 1 : 0; depth <= layers.length; depth++) {
    history.pushState({ link, layers: layers.slice(0, depth) }, '', link);
  }
}
