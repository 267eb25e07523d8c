/** Where a player's file has got to, in memory that the main thread can read while the player's own is stuck. */
export type PlayerActivity = Int32Array;

/** The player's place in its job's list, from 1. It is 0 while no file's code is running. */
export const PLAYER = 0;
/** The deal's place in its batch. */
export const DEAL = 1;
/** From 1. It is 0 while the file loads. */
export const MOVE = 2;

export const createActivity = (): PlayerActivity =>
  new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT));

/** On a worker thread, that of the current batch. */
let current: PlayerActivity | undefined;

export function recordActivityIn(activity: PlayerActivity | undefined): void {
  current = activity;
}

export function recordActivity(field: typeof PLAYER | typeof DEAL | typeof MOVE, value: number): void {
  if (current) Atomics.store(current, field, value);
}

/**
 * Between batches, a timer or a promise that a player left behind may hang its thread. So each thread counts the
 * turns of a timer of its own in one of these slots, and holds 0 there while it works. The first slot hands out the
 * others.
 */
export type Heartbeats = Int32Array;

export const createHeartbeats = (threads: number): Heartbeats =>
  new Int32Array(new SharedArrayBuffer((1 + threads) * Int32Array.BYTES_PER_ELEMENT));

const HEARTBEAT_MS = 50;

/** Starts this thread's heartbeat, and returns a function that does some work with the heartbeat held. */
export function startHeartbeat(heartbeats: Heartbeats): <Result>(work: () => Result) => Result {
  const slot = 1 + Atomics.add(heartbeats, 0, 1);
  let beats = 0;
  const beat = (): void => void Atomics.store(heartbeats, slot, ++beats);
  beat();
  setInterval(beat, HEARTBEAT_MS).unref();
  return (work) => {
    Atomics.store(heartbeats, slot, 0);
    const result = work();
    beat();
    return result;
  };
}
