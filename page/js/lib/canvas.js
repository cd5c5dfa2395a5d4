import { h } from "./dom.js";

/**
 * What draws on a new canvas of that size.
 * @type {(width: number, height: number, options?: CanvasRenderingContext2DSettings) => CanvasRenderingContext2D}
 */
export const penFor = (width, height, options) =>
  /** @type {CanvasRenderingContext2D} */ (h("canvas", { width, height }).getContext("2d", options));

/** A PNG, or null if the browser could make none. @type {(canvas: HTMLCanvasElement) => Promise<Blob | null>} */
export const blobOf = (canvas) => new Promise((resolve) => canvas.toBlob(resolve));
