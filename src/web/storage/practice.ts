import { signal } from '@preact/signals';
import * as v from 'valibot';
import { type PracticeOf, type PracticeRecord, PracticeSchema } from '../../progress/practice/records.js';
import { earliestOfEach } from '../../saves/merging.js';
import { onRecordsChange, setAside, withDatabase } from './database.js';
import { post, reportFailure, waiting } from './outbox.js';

const known = signal<readonly PracticeRecord[]>([]);
const otherTabs = new BroadcastChannel('addend-practice');
let loading: Promise<void> | undefined;

/** Oldest first, and live. It is whole once `loadPractice` has settled. */
export const practiceOf = <Kind extends PracticeRecord['kind']>(kind: Kind): PracticeOf<Kind>[] =>
  known.value.filter((record): record is PracticeOf<Kind> => record.kind === kind);

/** Adds nothing if its `id` is known, so noting a thing twice is harmless. */
export function notePractice(record: PracticeRecord): Promise<void> {
  if (known.peek().some(({ id }) => id === record.id)) return Promise.resolve();
  add([record]);
  otherTabs.postMessage(record);
  return post(`practice ${record.id} ${record.at}`, { practice: record });
}

/** If storage cannot be read, the player is told, and the next call tries again. */
export function loadPractice(): Promise<void> {
  loading ??= read();
  return loading;
}

async function read(): Promise<void> {
  const unsaved = waiting().flatMap(({ practice }) => practice ?? []);
  const stored = await withDatabase((database) => database.getAll('practice')).catch(reportFailure);
  if (!stored) loading = undefined;
  const damaged = (stored ?? []).filter((record) => !v.safeParse(PracticeSchema, record).success);
  await setAside(
    'practice',
    damaged.map(({ id }) => [id, 'It is not a record of practice.']),
  );
  add([...(stored ?? []), ...unsaved].filter((record) => v.is(PracticeSchema, record)));
}

function add(records: readonly PracticeRecord[]): void {
  known.value = earliestOfEach([...known.peek(), ...records]);
}

otherTabs.onmessage = ({ data }: MessageEvent<PracticeRecord>): void => add([data]);

onRecordsChange((news) => {
  if (news === 'changing') return undefined;
  if (news === 'reset') known.value = [];
  loading = undefined;
  return loadPractice();
});
