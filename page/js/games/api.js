// The server's HTTP interface: see docs/online-api.md.
import { hasMessage, t } from "../lib/i18n.js";

const PATIENCE_MS = 10_000;

/** False on an exported site. */
export const hasServer = document.documentElement.dataset.server === "true";

/** @param {string} path */
export const apiURL = (path) => new URL(`api/${path}`, location.href).href;

/** @type {(id: string, rest?: string) => string} */
export const gamePath = (id, rest = "") => `games/${encodeURIComponent(id)}${rest}`;

export class ApiError extends Error {
  /** @param {string} code The server's, or "offline" if it did not answer. */
  constructor(code) {
    super(t(hasMessage(`api.${code}`) ? `api.${code}` : "api.other", { code }));
    this.code = code;
  }

  /** Whether the same request may work later. */
  get isPassing() {
    return ["offline", "unavailable", "rate-limited"].includes(this.code);
  }
}

/**
 * A GET, or a POST if there is a body.
 * @param {string} path
 * @param {{ token?: string, body?: object }} [request]
 * @returns {Promise<ReturnType<JSON["parse"]>>}
 */
export async function call(path, { token, body } = {}) {
  if (!hasServer) throw new ApiError("no-server");
  const headers = new Headers(body ? { "Content-Type": "application/json" } : {});
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const options = {
    method: body ? "POST" : "GET",
    headers,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  };
  const response = await fetch(apiURL(path), options).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer) return answer;
  throw new ApiError(answer?.code ?? "offline");
}
