import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';

/** localStorage, which takes a tap before the page can close. What it refuses is held here, and tried again. */
export class LocalTexts {
  private readonly held = new Map<string, string>();
  private readonly watched = new Map<string, Signal<string | undefined>>();

  constructor() {
    addEventListener('storage', () => this.refresh());
  }

  keys(prefix: string): string[] {
    const stored = quietly(() => Object.keys(localStorage)) ?? [];
    return [...new Set([...stored, ...this.held.keys()])].filter((key) => key.startsWith(prefix)).sort();
  }

  get(key: string): string | undefined {
    return this.held.get(key) ?? quietly(() => localStorage.getItem(key)) ?? undefined;
  }

  /** As `get`, but a component or an effect that calls it follows changes, in this tab or another. */
  watch(key: string): string | undefined {
    const text = this.watched.get(key) ?? signal(this.get(key));
    this.watched.set(key, text);
    return text.value;
  }

  /** Null deletes it. */
  set(key: string, text: string | null): void {
    this.held.delete(key);
    if (text === null) quietly(() => localStorage.removeItem(key));
    else this.held.set(key, text);
    quietly(() => {
      for (const [each, waiting] of this.held) {
        localStorage.setItem(each, waiting);
        this.held.delete(each);
      }
    });
    this.refresh(this.watched.has(key) ? [key] : []);
  }

  refresh(keys = [...this.watched.keys()]): void {
    for (const key of keys) (this.watched.get(key) as Signal<string | undefined>).value = this.get(key);
  }
}

/** Undefined if there is no text, or if it is damaged. */
export const parsed = <Value>(
  text: string | undefined,
  schema: v.GenericSchema<unknown, Value>,
): Value | undefined => (text === undefined ? undefined : quietly(() => v.parse(schema, JSON.parse(text))));

/** Undefined if the browser forbids it. */
export function quietly<Answer>(work: () => Answer): Answer | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
