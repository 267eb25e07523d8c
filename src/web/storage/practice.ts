import { signal } from '@preact/signals';
import * as v from 'valibot';
import { type PracticeOf, type PracticeRecord, PracticeSchema } from '../../progress/practice/records.js';
import { earliestOfEach } from '../../saves/merging.js';
import { isTriedWay } from '../../saves/tried-ways.js';
import type { Changes } from './changes.js';
import type { Database } from './database.js';
import type { Outbox } from './outbox.js';

/** The records of practice, held in memory and kept in step with storage and other tabs. */
export class PracticeLog {
  private readonly known = signal<readonly PracticeRecord[]>([]);
  private loading?: Promise<void>;

  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly changes: Changes,
  ) {
    changes.on('practisedElsewhere', (record) => this.add([record]));
    changes.on('reset', () => (this.known.value = []));
    changes.on('stale', () => (this.loading &&= this.read()));
  }

  /** Oldest first, and live. The first call begins to `load`, and it is whole once that has settled. */
  of<Kind extends PracticeRecord['kind']>(kind: Kind): PracticeOf<Kind>[] {
    void this.load();
    return this.known.value.filter((record): record is PracticeOf<Kind> => record.kind === kind);
  }

  /** Adds nothing if its `id` is known, so noting a thing twice is harmless. */
  async note(record: PracticeRecord): Promise<void> {
    if (this.known.peek().some(({ id }) => id === record.id)) return;
    this.add([record]);
    this.changes.tellOtherTabs('practisedElsewhere', record);
    await this.outbox.post({ practice: record });
  }

  /** If storage cannot be read, the player is told, and the next call tries again. */
  load(): Promise<void> {
    this.loading ??= this.read();
    return this.loading;
  }

  private async read(): Promise<void> {
    const { database, outbox } = this;
    const unsaved = outbox.waiting().flatMap(({ practice }) => practice ?? []);
    const stored = await database.use((opened) => opened.getAll('practice')).catch(outbox.reportFailure);
    if (!stored) this.loading = undefined;
    const damaged = (stored ?? []).filter(
      (record) => !isTriedWay(record) && !v.safeParse(PracticeSchema, record).success,
    );
    await database.setAside(
      'practice',
      damaged.map(({ id }) => [id, 'It is not a record of practice.']),
    );
    this.add([...(stored ?? []), ...unsaved].filter((record) => v.is(PracticeSchema, record)));
  }

  private add(records: readonly PracticeRecord[]): void {
    this.known.value = earliestOfEach([...this.known.peek(), ...records]);
  }
}
