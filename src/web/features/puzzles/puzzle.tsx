import type { Entry } from '../../../games/catalogue.js';
import type { Mode } from '../../current/mode.js';

export type PuzzleRequest = { readonly link: string } | { readonly entry: Entry; readonly level?: number };

export async function puzzleMode(_: PuzzleRequest): Promise<Mode | undefined> {
  return undefined;
}
