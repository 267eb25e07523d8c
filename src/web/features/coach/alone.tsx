import type { Card } from '../../../cards/card.js';
import type { Mode } from '../../current/mode.js';

export function aloneMode(_: { readonly cards: readonly Card[] }): Mode | undefined {
  return undefined;
}
