import { sha256 } from "../../vendor/noble-hashes/sha256.js";
import { assetURL } from "../lib/assets.js";

const BAD_FILE = 8;

/**
 * The few system calls that Go's runtime makes. The module has no files,
 * arguments or environment.
 * @param {() => ArrayBuffer} memory
 */
function systemCalls(memory) {
  const view = () => new DataView(memory());
  /** @type {(count: number, size: number) => number} */
  const none = (count, size) => {
    view().setUint32(count, 0, true);
    view().setUint32(size, 0, true);
    return 0;
  };
  /** @type {Record<string | symbol, (...args: number[]) => number>} */
  const calls = {
    args_sizes_get: none,
    environ_sizes_get: none,
    args_get: () => 0,
    environ_get: () => 0,
    sched_yield: () => 0,
    poll_oneoff: (_subscriptions, _events, _count, happened) => none(happened, happened),
    clock_time_get(_clock, _precision, time) {
      view().setBigUint64(time, BigInt(Math.round((performance.now() + 1) * 1e6)), true);
      return 0;
    },
    random_get(start, length) {
      crypto.getRandomValues(new Uint8Array(memory(), start, length));
      return 0;
    },
    proc_exit(status) {
      throw new Error(`the engine stopped with status ${status}`);
    },
  };
  return new Proxy(calls, { get: (known, name) => known[name] ?? (() => BAD_FILE) });
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} onProgress
 */
async function countBytes(response, onProgress) {
  const reader = response.body?.getReader();
  for (let bytes = 0, part = await reader?.read(); part?.value; part = await reader?.read()) {
    bytes += part.value.length;
    onProgress(bytes);
  }
}

/**
 * Downloads and compiles the engine.
 * @param {(bytes: number) => void} [onProgress] Told how much has come, uncompressed.
 */
export async function compileEngine(onProgress) {
  const response = await fetch(assetURL("wasm/engine.wasm"), { priority: "low" });
  if (!response.ok) throw new Error(`the engine's download failed with status ${response.status}`);
  if (onProgress) countBytes(response.clone(), onProgress).catch(() => {}); // compiling fails too, and tells
  // Streaming needs the right type, which not every file host gives.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Starts the engine, and returns the function that asks it: see package bridge.
 * @param {WebAssembly.Module} module
 */
export async function startEngine(module) {
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: systemCalls(() => memory.buffer),
    page: {
      /** @type {(text: number, length: number, digest: number) => void} */
      sha256: (text, length, digest) =>
        new Uint8Array(memory.buffer, digest).set(sha256(new Uint8Array(memory.buffer, text, length))),
    },
  });
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  const engine = /** @type {Record<string, (size?: number) => number>} */ (instance.exports);
  engine._initialize();

  // Any call can grow the memory and detach the old buffer, so the address is taken first.
  /** @param {number} size */
  const buffer = (size) => {
    const address = engine.address();
    return new Uint8Array(memory.buffer, address, size);
  };
  return (/** @type {(string | number)[]} */ ...lines) => {
    const request = new TextEncoder().encode(lines.join("\n"));
    engine.reserve(request.length);
    buffer(request.length).set(request);
    const answer = JSON.parse(new TextDecoder().decode(buffer(engine.answer())));
    if (answer.error) throw new RangeError(answer.error);
    return answer;
  };
}
