import type { Task } from '../../util/task.js';
import type { Jobs } from './jobs.js';
import type { Service } from './worker.js';

export type Answer<Name extends keyof Jobs> =
  ReturnType<Jobs[Name]> extends Task<infer Result> ? Result : never;

export const COACH_FAILED = 'The coach could not be reached. Reload the page, and try again.';

export interface Connection {
  readonly service: { [Name in 'run' | 'cancel']: (...args: Parameters<Service[Name]>) => Promise<unknown> };
  /** Rejects if the worker cannot be loaded, which would otherwise leave every job waiting. */
  readonly failure: Promise<never>;
}

export function connectToWorker(): Connection {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  // Most first screens ask nothing of the worker, so the means of talking to it is fetched along with it.
  const loading = import('comlink').then(({ wrap }) => ({ remote: wrap<Service>(worker) }));
  const failure = new Promise<never>((_, reject) => {
    const fail = (): void => reject(new Error(COACH_FAILED));
    worker.addEventListener('error', fail);
    loading.catch(fail);
  });
  const service: Connection['service'] = {
    run: async (...args) => (await loading).remote.run(...args),
    cancel: async (ticket) => (await loading).remote.cancel(ticket),
  };
  return { service, failure };
}

/** Runs long jobs away from the page. The worker is started for the first, and again after it has failed. */
export class WorkerClient {
  private connection?: Connection;
  private lastTicket = 0;

  constructor(private readonly connect: () => Connection) {}

  run<Name extends keyof Jobs>(name: Name, ...args: Parameters<Jobs[Name]>): Promise<Answer<Name>> {
    return this.runUntil(undefined, name, ...args) as Promise<Answer<Name>>;
  }

  /** Once `signal` is aborted the job stops, and the answer is undefined. */
  async runUntil<Name extends keyof Jobs>(
    signal: AbortSignal | undefined,
    name: Name,
    ...args: Parameters<Jobs[Name]>
  ): Promise<Answer<Name> | undefined> {
    if (signal?.aborted) return undefined;
    if (!this.connection) {
      this.connection = this.connect();
      this.connection.failure.catch(() => (this.connection = undefined));
    }
    const { service, failure } = this.connection;
    const ticket = ++this.lastTicket;
    const cancel = (): void => void service.cancel(ticket);
    signal?.addEventListener('abort', cancel);
    try {
      const answer = await Promise.race([service.run(ticket, name, args), failure]);
      return signal?.aborted ? undefined : (answer as Answer<Name>);
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
  }
}

/** An error loses its class on the way from the worker, but keeps its name. */
export const faultInWords = (error: unknown): string =>
  error instanceof Error && error.name === 'AddendError' ? error.message : COACH_FAILED;
