import { createContext } from 'preact';

/** What closes the open panel. It is apart from `Dialog`, so that the first screen loads neither that nor its styles. */
export const CloseContext = createContext<() => void>(() => undefined);
