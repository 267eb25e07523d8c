/** Long work that pauses every few milliseconds, so that its host can hear "cancel". */
export type Task<Result> = Generator<void, Result, void>;

export function runToEnd<Result>(task: Task<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}
