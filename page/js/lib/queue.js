/** Returns a function that runs each task once the one before it has ended, even if that one failed. */
export function taskQueue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @type {<T>(task: () => Promise<T>) => Promise<T>} */
  return async (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}
