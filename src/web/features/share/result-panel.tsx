import type { JSX } from 'preact';
import { SharePanel } from './share-panel.js';

/** With neither a stored result's game and deal nor a puzzle's link, it is about what is on the table. */
interface Subject {
  readonly game?: string;
  readonly deal?: string;
  readonly puzzle?: string;
}

export function ShareResultPanel(_subject: Subject): JSX.Element {
  return <SharePanel />;
}
