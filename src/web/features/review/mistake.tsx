import type { Mode } from '../../current/mode.js';

export async function mistakeMode(_: object): Promise<Mode | undefined> {
  return undefined;
}

export function MistakeWays(_: object): null {
  return null;
}
