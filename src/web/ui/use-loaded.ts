import { useEffect, useState } from 'preact/hooks';

/** Fetches a module once the component is showing. It is undefined until it comes, and stays so if it never does. */
export function useLoaded<Module extends object>(load: () => Promise<Module>): Module | undefined {
  const [loaded, setLoaded] = useState<Module>();
  useEffect(() => void load().then(setLoaded, () => undefined), []);
  return loaded;
}
