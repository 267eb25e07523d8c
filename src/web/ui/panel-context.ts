import { createContext } from 'preact';

/* What the page's frame gives a panel. It is apart from `Dialog`, which the first screen does not need. */

export type Place = Map<string, unknown>;

/** What closes the open panel. */
export const CloseContext = createContext<() => void>(() => undefined);

export const PlaceContext = createContext<Place | undefined>(undefined);
