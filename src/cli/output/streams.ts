import { once } from 'node:events';
import { Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Task } from '../../util/task.js';

export const EXIT_STATUS = { failed: 1, badInput: 2, interrupted: 130 } as const;

const LONGEST_TURN_MS = 20;

let pending = '';
let turnStarted = 0;

/** Prints a line. The lines of one turn of the event loop share a system call. */
export function print(line: string): void {
  if (pending === '') setImmediate(flush);
  pending += `${line}\n`;
}

function flush(): void {
  if (pending !== '') write(process.stdout, pending);
  pending = '';
}

/** Says something on standard error, after the results so far. */
export function note(message: string): void {
  flush();
  write(process.stderr, `addend: ${message}\n`);
}

/** The terminal's last line, which steps aside for whatever is printed. */
export interface StatusLine {
  hide(): void;
  show(): void;
}

let statusLine: StatusLine | undefined;

export function setStatusLine(line: StatusLine | undefined): void {
  statusLine = line;
}

function write(stream: NodeJS.WriteStream, text: string): void {
  const inTheWay = stream.isTTY ? statusLine : undefined;
  inTheWay?.hide();
  stream.write(text);
  inTheWay?.show();
}

/** Node makes a socket of a pipe on every system, whereas `isFIFO` is always false on Windows. */
export function isOutputPiped(): boolean {
  return process.stdout instanceof Socket && !process.stdout.isTTY;
}

/** Reports bad input, and marks the run as failed. */
export function reportError(message: string): void {
  note(message);
  process.exitCode = EXIT_STATUS.badInput;
}

/** Long loops call this, so that Ctrl-C and a closed pipe are heard and a slow reader sets the pace. */
export async function yieldToEvents(): Promise<void> {
  if (performance.now() - turnStarted < LONGEST_TURN_MS) return;
  await nextTurn();
  for (const stream of [process.stdout, process.stderr]) {
    // A stream that fails while we wait is dealt with in main.ts.
    if (stream.writableNeedDrain) await once(stream, 'drain').catch(() => {});
  }
  turnStarted = performance.now();
}

export async function runYielding<Result>(task: Task<Result>): Promise<Result> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    await yieldToEvents();
  }
}

let beforeExit: (() => void) | undefined;

/** Lets a command print what it has so far. */
export function onInterrupt(action: (() => void) | undefined): void {
  beforeExit = action;
}

export function interrupt(): never {
  beforeExit?.();
  flush();
  process.exit(EXIT_STATUS.interrupted);
}
