import { Documents } from "./documents.js";

/** This tab's documents, in localStorage. */
export const documents = new Documents(() => localStorage);

globalThis.addEventListener?.("storage", ({ key }) => documents.changedElsewhere(key));
// A page that comes back from the browser's history has missed those events.
globalThis.addEventListener?.("pageshow", ({ persisted }) => persisted && documents.changedElsewhere(null));
