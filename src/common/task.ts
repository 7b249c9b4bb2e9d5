/** Work that yields wherever it may be paused. Unlike an `await`, that is cheap enough to do for every row. */
export type Task<Result = void> = Generator<void, Result, void>;

/** Runs a task with no pause. */
export function completed<Result>(task: Task<Result>): Result {
  for (let step = task.next(); ; step = task.next()) if (step.done) return step.value;
}
