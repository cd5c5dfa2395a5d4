// Engines off the main thread, for whatever takes long: odds, computer players and the laboratory.
import { ask, compiled } from "./engine.js";
import { engineLoaded } from "./loader.js";

/** @typedef {(string | number)[]} EngineRequest */

/**
 * Starts another engine, off the main thread. It answers requests in turn.
 * @param {(request: EngineRequest) => Promise<any>} fallback Answers instead if the worker's script cannot be fetched,
 *   or this browser runs no module in a worker.
 */
function startWorker(fallback) {
  const worker = new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" });
  /** @type {{ request: EngineRequest, resolve: (answer: any) => void, reject: (error: Error) => void }[]} */
  const waiting = [];
  let isLost = false;
  worker.onmessage = ({ data: { answer, error } }) => {
    const asker = waiting.shift();
    if (error) asker?.reject(new RangeError(error));
    else asker?.resolve(answer);
  };
  worker.onerror = () => {
    isLost = true;
    worker.terminate();
    for (const { request, resolve } of waiting.splice(0)) resolve(fallback(request));
  };
  worker.postMessage(compiled);
  return {
    /** @type {typeof fallback} */
    ask(request) {
      if (isLost) return fallback(request);
      worker.postMessage(request);
      return new Promise((resolve, reject) => waiting.push({ request, resolve, reject }));
    },
    stop: () => worker.terminate(),
  };
}

/** Slower for the table, but a game against a character goes on. @param {EngineRequest} request */
const askHere = (request) => new Promise((resolve) => setTimeout(resolve)).then(() => ask(...request));

/** @type {ReturnType<typeof startWorker> | undefined} */
let shared;

/** Like the engine's `ask`, in the page's shared worker. @param {EngineRequest} request */
export async function askWorker(...request) {
  await engineLoaded();
  shared ??= startWorker(askHere);
  return shared.ask(request);
}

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
