import { signal } from '@preact/signals';
import * as v from 'valibot';
import { causeOf, onRecordsChange } from './database.js';

/** A part of localStorage, where a tap is stored before the page can close. What it refuses is held, and tried again. */
export class Shelf {
  /** Why something is held only until the page closes. */
  readonly failure = signal<string | undefined>(undefined);
  private readonly held = new Map<string, string>();

  constructor(private readonly prefix: string) {
    onRecordsChange((news) => news === 'reset' && this.clear());
  }

  names(): string[] {
    const stored = quietly(() => Object.keys(localStorage)) ?? [];
    const mine = stored
      .filter((key) => key.startsWith(this.prefix))
      .map((key) => key.slice(this.prefix.length));
    return [...new Set([...mine, ...this.held.keys()])].sort();
  }

  text(name: string): string | undefined {
    return this.held.get(name) ?? quietly(() => localStorage.getItem(this.prefix + name)) ?? undefined;
  }

  /** Undefined if there is none, or if it is damaged. */
  get<Value>(name: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
    return quietly(() => v.parse(schema, JSON.parse(this.text(name) ?? '')));
  }

  set(name: string, value: unknown): void {
    this.held.set(name, JSON.stringify(value));
    this.storeHeld();
  }

  storeHeld(): void {
    try {
      for (const [name, text] of this.held) {
        localStorage.setItem(this.prefix + name, text);
        this.held.delete(name);
      }
      this.failure.value = undefined;
    } catch (error) {
      this.failure.value = causeOf(error);
    }
  }

  delete(name: string): void {
    this.held.delete(name);
    quietly(() => localStorage.removeItem(this.prefix + name));
  }

  clear(): void {
    for (const name of this.names()) this.delete(name);
  }

  /** Hears of changes made in other tabs, until `signal` is aborted. */
  follow(name: string, listener: () => void, signal: AbortSignal): void {
    addEventListener('storage', ({ key }) => key === this.prefix + name && listener(), { signal });
  }
}

function quietly<Answer>(work: () => Answer): Answer | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Small things that outlast a reload: cards being typed in, the game being played along, the next deals. */
export const drafts = new Shelf('addend-draft:');

export const ALONG_DRAFT = 'along';
