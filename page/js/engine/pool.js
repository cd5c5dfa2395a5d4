// Many engines at once, a worker for each core.
import { askWorker, startWorker } from "./odds.js";

/** @import { EngineRequest } from "./odds.js" */

/**
 * Shares requests out among workers, in order. Once the signal aborts, the workers end and no more answers come.
 * @param {EngineRequest[]} requests
 * @param {AbortSignal} signal
 * @returns {Promise<any>[]}
 */
export function askAll(requests, signal) {
  /** @type {{ request: EngineRequest, resolve: (answer: Promise<any>) => void }[]} */
  const queue = [];
  const answers = requests.map((request) => new Promise((resolve) => queue.push({ request, resolve })));
  // A failure is reported to whoever awaits that answer, however much later.
  for (const answer of answers) answer.catch(() => {});

  async function work() {
    const worker = startWorker((request) => askWorker(...request));
    signal.addEventListener("abort", worker.stop);
    for (let job = queue.shift(); job && !signal.aborted; job = queue.shift()) {
      const answer = worker.ask(job.request);
      job.resolve(answer);
      await answer.catch(() => {});
    }
    worker.stop();
  }
  // A worker takes longer to start than a small request takes to answer.
  const workers = Math.min(navigator.hardwareConcurrency || 2, Math.ceil(requests.length / 8));
  for (let i = 0; i < workers; i++) work();
  return answers;
}
