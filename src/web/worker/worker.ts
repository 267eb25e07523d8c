import { expose } from 'comlink';
import type { Task } from '../../util/task.js';
import { Jobs } from './jobs.js';

const LONGEST_TURN_MS = 15;

const jobs = new Jobs();
const running = new Set<number>();

const service = {
  /** Undefined if the job was cancelled. */
  async run(ticket: number, name: keyof Jobs, args: unknown[]): Promise<unknown> {
    const task = (jobs[name] as (...args: unknown[]) => Task<unknown>)(...args);
    running.add(ticket);
    try {
      for (let turnEnds = performance.now() + LONGEST_TURN_MS; running.has(ticket); ) {
        const step = task.next();
        if (step.done) return step.value;
        if (performance.now() < turnEnds) continue;
        await new Promise((resume) => setTimeout(resume));
        turnEnds = performance.now() + LONGEST_TURN_MS;
      }
      return undefined;
    } finally {
      running.delete(ticket);
    }
  },
  cancel(ticket: number): void {
    running.delete(ticket);
  },
};

export type Service = typeof service;

expose(service);
