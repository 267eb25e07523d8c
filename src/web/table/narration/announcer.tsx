import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { sentences } from '../../../util/words.js';

/** What a screen reader is told. */
export class Announcer {
  /** Each has its own element, so that the same words twice are spoken twice. */
  readonly lines = signal<readonly { readonly id: number; readonly text: string }[]>([]);
  private count = 0;
  private due?: () => void;

  /** Calls `tell` once, when `later` chooses, or sooner if other words would overtake it. */
  putOff(tell: () => void, later: (work: () => void) => void): void {
    this.due = tell;
    later(() => this.catchUp());
  }

  announce(text: string): void {
    this.catchUp();
    if (text !== '') this.lines.value = [{ id: ++this.count, text }];
  }

  /** Adds to the last announcement, which may still be being spoken. */
  add(text: string): void {
    this.catchUp();
    this.lines.value = [...this.lines.peek(), { id: ++this.count, text }];
  }

  repeat(): void {
    this.catchUp();
    this.announce(sentences(...this.lines.peek().map(({ text }) => text)));
  }

  private catchUp(): void {
    const { due } = this;
    this.due = undefined;
    due?.();
  }
}

export function Announcements({ of }: { readonly of: Announcer }): JSX.Element {
  return (
    <div class="unseen announcer" aria-live="polite">
      {of.lines.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
