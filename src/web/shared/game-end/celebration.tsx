import type { JSX } from 'preact';
import { useLoaded } from '../../ui/use-loaded.js';

/** Only a win needs it, so it is fetched then. If it does not come, the result card says all. */
export function Celebration(): JSX.Element | undefined {
  const { Flourish } = useLoaded(() => import('./flourish.js')) ?? {};
  return Flourish && <Flourish />;
}
