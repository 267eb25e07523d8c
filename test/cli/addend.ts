import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';

export const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

export interface Outcome {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Starts the built command, which is stopped when the test ends. */
export function start(args: readonly string[], env: NodeJS.ProcessEnv = {}): ChildProcessWithoutNullStreams {
  const child = spawn(process.execPath, [MAIN, ...args], {
    env: { ...process.env, NO_COLOR: undefined, FORCE_COLOR: undefined, ...env },
  });
  onTestFinished(() => void child.kill());
  return child;
}

/** Runs the built command. Only a run with an `env` gets a process of its own, which costs far more than most commands. */
export function addend(
  args: string | readonly string[],
  { input = '', env }: { input?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<Outcome> {
  const words = typeof args === 'string' ? args.split(' ') : args;
  if (env) return runApart(words, input, env);
  const outcome = lastRun.then(() => runHere(words, input));
  lastRun = outcome.catch(() => {});
  return outcome;
}

/** Runs take turns, since each borrows this process's streams. */
let lastRun: Promise<unknown> = Promise.resolve();

async function runHere(args: readonly string[], input: string): Promise<Outcome> {
  const written = { stdout: '', stderr: '' };
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)])),
    ...(['stdout', 'stderr'] as const).map((stream) =>
      vi.spyOn(process[stream], 'write').mockImplementation((chunk) => {
        written[stream] += chunk;
        return true;
      }),
    ),
  ];
  vi.stubEnv('FORCE_COLOR', '0');
  try {
    await (await import('../../dist/cli/program.js')).runProgram(args);
    // The last lines are printed at the end of the turn.
    await nextTurn();
    return { status: Number(process.exitCode ?? 0), ...written };
  } finally {
    process.exitCode = undefined;
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  }
}

async function runApart(args: readonly string[], input: string, env: NodeJS.ProcessEnv): Promise<Outcome> {
  const child = start(args, env);
  // A command that refuses its input may leave before reading it all.
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status, stdout, stderr };
}

export const linesOf = (output: string): string[] => output.trimEnd().split('\n');

export interface JsonLine {
  readonly game: string;
  readonly deal?: string;
  readonly deck?: string[];
  readonly verdict?: string;
  readonly moves?: string[];
  readonly move?: string | null;
  readonly outcome?: string;
  readonly cardsDealt?: number;
  readonly reason?: string;
  readonly blocking?: string[];
  readonly error?: string;
}

export const recordsOf = ({ stdout }: Outcome): JsonLine[] => linesOf(stdout).map((line) => JSON.parse(line));
