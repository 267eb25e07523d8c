import { type Remote, wrap } from 'comlink';
import type { Task } from '../../util/task.js';
import type { Jobs } from './jobs.js';
import type { Service } from './main.js';

export type Answer<Name extends keyof Jobs> =
  ReturnType<Jobs[Name]> extends Task<infer Result> ? Result : never;

export const COACH_FAILED = 'The coach could not be reached. Reload the page, and try again.';

interface Connection {
  readonly service: Remote<Service>;
  /** Rejects if the worker cannot be loaded, which would otherwise leave every job waiting. */
  readonly failure: Promise<never>;
}

let connection: Connection | undefined;
let lastTicket = 0;

/** Runs a job in the worker. Once `signal` is aborted the job stops, and the answer is undefined. */
export async function consult<Name extends keyof Jobs>(
  signal: AbortSignal,
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<Answer<Name> | undefined> {
  if (signal.aborted) return undefined;
  connection ??= connect();
  const { service, failure } = connection;
  const ticket = ++lastTicket;
  const cancel = (): void => void service.cancel(ticket);
  signal.addEventListener('abort', cancel);
  try {
    const answer = await Promise.race([service.run(ticket, name, args), failure]);
    return signal.aborted ? undefined : (answer as Answer<Name>);
  } finally {
    signal.removeEventListener('abort', cancel);
  }
}

function connect(): Connection {
  const worker = new Worker(new URL('./main.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => {
      connection = undefined;
      reject(new Error(COACH_FAILED));
    });
  });
  return { service: wrap<Service>(worker), failure };
}
