import type { JSX } from 'preact';
import { finale } from './finale.js';

export function Celebration(): JSX.Element | null {
  const Fanfare = finale.value?.Fanfare;
  return Fanfare ? <Fanfare /> : null;
}
