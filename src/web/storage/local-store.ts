import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { causeOf } from './database.js';

/** A part of localStorage, where a tap is stored before the page can close. What it refuses is held, and tried again. */
export class LocalStore {
  /** Why something is held only until the page closes. */
  readonly failure = signal<string | undefined>(undefined);
  private readonly held = new Map<string, string>();
  private readonly watched = new Map<string, Signal<string | undefined>>();

  constructor(private readonly prefix: string) {
    addEventListener(
      'storage',
      ({ key }) => key?.startsWith(prefix) && this.refresh(key.slice(prefix.length)),
    );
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
    return parsed(this.text(name), schema);
  }

  /** As `get`, but a component or an effect that calls it follows changes, in this tab or another. */
  watch<Value>(name: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
    const text = this.watched.get(name) ?? signal(this.text(name));
    this.watched.set(name, text);
    return parsed(text.value, schema);
  }

  set(name: string, value: unknown): void {
    this.held.set(name, JSON.stringify(value));
    this.storeHeld();
    this.refresh(name);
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
    this.refresh(name);
  }

  clear(): void {
    for (const name of this.names()) this.delete(name);
  }

  /** Hears of changes made in other tabs, until `signal` is aborted. */
  follow(name: string, listener: () => void, signal: AbortSignal): void {
    addEventListener('storage', ({ key }) => key === this.prefix + name && listener(), { signal });
  }

  private refresh(name: string): void {
    const text = this.watched.get(name);
    if (text) text.value = this.text(name);
  }
}

const parsed = <Value>(
  text: string | undefined,
  schema: v.GenericSchema<unknown, Value>,
): Value | undefined => quietly(() => v.parse(schema, JSON.parse(text ?? '')));

function quietly<Answer>(work: () => Answer): Answer | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const ALONG_DRAFT = 'along';
