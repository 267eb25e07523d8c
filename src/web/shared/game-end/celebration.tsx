import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Only a win needs it, so it is fetched then. If it does not come, the result card says all. */
export function Celebration(): JSX.Element | null {
  const [shown, setShown] = useState<JSX.Element | null>(null);
  useEffect(() => {
    import('./flourish.js').then(
      ({ Flourish }) => setShown(<Flourish />),
      () => undefined,
    );
  }, []);
  return shown;
}
