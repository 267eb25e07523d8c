/** Where a player's file has got to, in memory that the main thread can read while the player's own is stuck. */
export type Pulse = Int32Array;

/** The player's place in its job's list, from 1. It is 0 while no file's code is running. */
export const PLAYER = 0;
/** The deal's place in its batch. */
export const DEAL = 1;
/** From 1. It is 0 while the file loads. */
export const MOVE = 2;

export const createPulse = (): Pulse =>
  new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT));

/** On a worker thread, the pulse of the batch in hand. */
let current: Pulse | undefined;

export function adoptPulse(pulse: Pulse | undefined): void {
  current = pulse;
}

export function beat(field: typeof PLAYER | typeof DEAL | typeof MOVE, value: number): void {
  if (current) Atomics.store(current, field, value);
}

const LOOKS_A_SECOND = 10;

/** Settles as `running` does, unless a player stays on one move for too long. */
export function unlessHung<Result>(
  running: Promise<Result>,
  pulse: Pulse,
  secondsFor: (player: number) => number,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    let last = '';
    // Counting looks, not the clock, keeps a suspended run from seeming hung.
    let looks = 0;
    const timer = setInterval(() => {
      const [player, deal, move] = [PLAYER, DEAL, MOVE].map((field) => Atomics.load(pulse, field));
      const now = `${player} ${deal} ${move}`;
      looks = now === last ? looks + 1 : 0;
      last = now;
      if (player === 0 || looks < LOOKS_A_SECOND * secondsFor(player)) return;
      clearInterval(timer);
      const what = move === 0 ? 'Loading' : `Move ${move}`;
      const advice = 'Look for an endless loop, or allow longer with --move-seconds.';
      reject(new Error(`${what} took more than ${secondsFor(player)} s. ${advice}`));
    }, 1000 / LOOKS_A_SECOND).unref();
    running.then(resolve, reject).finally(() => clearInterval(timer));
  });
}
