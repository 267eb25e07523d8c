import { useLayoutEffect, useState } from 'preact/hooks';
import { usePage } from '../page.js';

/** What `read` gives, again whenever results change in any tab. Undefined until it has first answered. */
export function useStored<Value>(
  read: (signal: AbortSignal) => Promise<Value>,
  inputs: readonly unknown[] = [],
): Value | undefined {
  const { changes } = usePage().storage;
  const [value, setValue] = useState<Value>();
  useLayoutEffect(() => {
    let reading = new AbortController();
    const readAgain = async (): Promise<void> => {
      reading.abort();
      reading = new AbortController();
      const { signal } = reading;
      const found = await read(signal);
      if (!signal.aborted) setValue(found);
    };
    readAgain();
    const stopListening = changes.on('results', readAgain);
    return (): void => {
      stopListening();
      reading.abort();
    };
  }, inputs);
  return value;
}
