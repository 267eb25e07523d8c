import { signal } from '@preact/signals';
import type { JSX } from 'preact';

/** Each has its own element, so that the same words twice are spoken twice. */
export const announcements = signal<readonly { readonly id: number; readonly text: string }[]>([]);

let count = 0;

export function announce(text: string): void {
  if (text !== '') announcements.value = [{ id: ++count, text }];
}

/** Adds to the last announcement, which may still be being spoken. */
export function announceAlso(text: string): void {
  announcements.value = [...announcements.peek(), { id: ++count, text }];
}

export function announceAgain(): void {
  const texts = announcements.peek().map(({ text }) => text);
  announce(texts.join(' '));
}

export function Announcer(): JSX.Element {
  return (
    <div class="unseen announcer" aria-live="polite">
      {announcements.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
