// A second engine, so that simulating never holds up the table.
import { startEngine } from "./runtime.js";

/** @type {ReturnType<typeof startEngine>} */
let engine;

addEventListener("message", async ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    engine = startEngine(data);
    return;
  }
  try {
    postMessage({ answer: (await engine)(...data) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
});
