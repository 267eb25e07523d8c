import type { Expert } from '../../games/expert.js';
import { type Budget, type Limit, limitHit, type Solver, type Verdict } from '../../games/solver.js';
import { grouped } from '../../util/words.js';

export const MEGABYTE = 2 ** 20;

export const LIMIT_FLAGS: Readonly<Record<Limit, string>> = { positions: '--budget', memory: '--memory' };

export function limitInWords(limit: Limit, { bytes }: Budget): string {
  const cause = limit === 'memory' ? `memory at ${grouped(bytes / MEGABYTE)} MB` : 'budget';
  return `The search ran out of ${cause}. A larger ${LIMIT_FLAGS[limit]} may settle it.`;
}

/** The system refused a search its table, or a thread its heap. */
export const isOutOfMemory = (error: unknown): boolean =>
  error instanceof Error &&
  (/^Array buffer allocation failed/.test(error.message) ||
    Reflect.get(error, 'code') === 'ERR_WORKER_OUT_OF_MEMORY');

export const OUT_OF_MEMORY =
  'The system has no more memory for the search. Lower --memory or --threads, or raise any limit set by ulimit -v.';

/**
 * For answers that take many searches. Listens to the expert's solvers from now on, and returns a function that
 * gives the limit to blame for whatever was left unknown since it was last called.
 */
export function watchLimits(expert: Expert): () => Limit {
  let limit: Limit = 'positions';
  const createSolver = expert.createSolver.bind(expert);
  expert.createSolver = (): Solver => {
    const solver = createSolver();
    const advance = solver.advance.bind(solver);
    solver.advance = (positions): Verdict | null => {
      const verdict = advance(positions);
      if (verdict === 'unknown' && limit !== 'memory') limit = limitHit(solver);
      return verdict;
    };
    return solver;
  };
  return () => {
    const blamed = limit;
    limit = 'positions';
    return blamed;
  };
}
