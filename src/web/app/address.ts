import { computed } from '@preact/signals';
import { linkKind, TODAY_LINK } from '../../links/address.js';
import { isNewDay } from '../features/today/last-seen.js';
import { fullTitle } from '../session/mode.js';
import type { Route } from '../session/routes.js';
import type { Page } from '../shared/page.js';

/*
 * The browser's history mirrors the page: an entry for each address, one more for each mode that lies over it, and
 * one for each panel. So Back closes the panel, leaves the mode or returns to the last deal, whichever is on top.
 * Two panels outlast a reload: Today, which has an address of its own, and the drill, which keeps its round.
 */
type Layer = Route | 'panel' | 'today' | 'drill';

interface Place {
  readonly link: string;
  readonly layers: readonly Layer[];
}

/** Opens what the address bar names, now and whenever it changes. */
export async function followAddress(page: Page): Promise<void> {
  /** Entries for layers that the page has closed are being taken off. */
  let isRewinding = false;
  /** The browser has moved, and the page is catching up. */
  let visits = 0;
  let lastVisit = Promise.resolve();
  const record = (): void => {
    if (!isRewinding && visits === 0) isRewinding = moveBrowserTo(pagePlace(page));
  };
  const visit = (): Promise<void> => {
    visits++;
    lastVisit = lastVisit
      .then(() => catchUp(page))
      .finally(() => {
        visits--;
        record();
      });
    return lastVisit;
  };
  addEventListener('popstate', () => {
    const wasRewinding = isRewinding;
    isRewinding = false;
    if (wasRewinding && browserPlace()) record();
    else visit();
  });
  await visit();
  computed(() => fullTitle(page.mode.value)).subscribe((title) => (document.title = `${title} · Addend`));
  page.routes.trail.subscribe(record);
  page.routes.panel.subscribe(record);
}

function pagePlace({ routes }: Page): Place {
  const layers = routes.layers().map((layer): Layer => {
    if ('args' in layer) return layer;
    return layer.name === 'today' || layer.name === 'drill' ? layer.name : 'panel';
  });
  return { link: routes.trail.peek()[0]?.mode.link ?? '', layers };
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

async function catchUp(page: Page): Promise<void> {
  const { routes } = page;
  const known = browserPlace();
  const kind = linkKind(location.hash);
  const isArrival = !known && kind === 'nothing' && routes.trail.value.length === 0;
  const isToday = kind === 'today' || (isArrival && (await isNewDay(page)));
  const wanted: Place =
    known ??
    (isToday ? { link: pagePlace(page).link, layers: ['today'] } : { link: location.hash, layers: [] });
  const isNewLink = !known && wanted.layers.length === 0;
  if (isNewLink || routes.trail.value.length === 0 || wanted.link !== pagePlace(page).link) {
    // A reload or Back shows a finished game as it ended. A link to it is an invitation to play it again.
    await routes.openMode('address', {
      link: wanted.link,
      asLeft: known !== undefined || routes.trail.value.length === 0,
    });
  }
  const { link } = pagePlace(page);
  // An address that names no deal, or a bad one, gives way to the deal that was opened for it.
  if (!known && !browserPlace()) history.replaceState({ link, layers: [] }, '', isToday ? TODAY_LINK : link);
  const shared = sharedLayers(wanted, pagePlace(page));
  while (routes.layers().length > shared) routes.goBack();
  for (const layer of wanted.layers.slice(shared)) {
    if (typeof layer === 'object') await routes.openMode(layer.name, layer.args);
    else if (layer !== 'panel') await routes.openPanel(layer);
  }
}

/** Answers whether the browser must first go back, which it tells of with `popstate`. */
function moveBrowserTo({ link, layers }: Place): boolean {
  const shown = browserPlace();
  if (!shown) return false;
  const shared = sharedLayers(shown, { link, layers });
  if (shown.layers.length > shared) {
    history.go(shared - shown.layers.length);
    return true;
  }
  // The entry beneath Today keeps Today's address until it is uncovered, so that the deal's never shows on the way in.
  if (shown.layers.length === 0 && layers[0] !== 'today' && location.hash === TODAY_LINK)
    history.replaceState(shown, '', shown.link);
  for (let depth = shown.link === link ? shared + 1 : 0; depth <= layers.length; depth++) {
    const address = layers[depth - 1] === 'today' ? TODAY_LINK : link;
    history.pushState({ link, layers: layers.slice(0, depth) }, '', address);
  }
  return false;
}
