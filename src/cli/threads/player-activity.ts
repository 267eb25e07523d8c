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
