// Importing this starts the real engine and the English catalogue under Node.
import { execFileSync } from "node:child_process";
import { webcrypto } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { loadEngine } from "../js/engine/engine.js";
import { useMessages } from "../js/lib/i18n.js";

const root = new URL("../../", import.meta.url);

/** Makes `t` speak "en" or "ru". */
export function speak(code) {
  const folder = new URL(`internal/words/i18n/catalogue/${code}/`, root);
  const topics = readdirSync(folder).filter((name) => name === "game.json" || name.startsWith("page"));
  useMessages(code, Object.assign({}, ...topics.map((name) => JSON.parse(readFileSync(new URL(name, folder))))));
}

const engine = process.env.WAR_TEST_ENGINE
  ? readFileSync(process.env.WAR_TEST_ENGINE)
  : execFileSync("go", ["run", "./tools/page", "engine"], { cwd: root, maxBuffer: 2 ** 26 });

globalThis.crypto ??= webcrypto;
const { fetch } = globalThis;
globalThis.fetch = async () => new Response(engine);
await loadEngine();
globalThis.fetch = fetch;
speak("en");
