// The little of Node that render.mjs uses, so that it type-checks with no packages installed.
declare module "node:child_process" {
  export function execFileSync(
    file: string,
    args: string[],
    options: { input: string | Uint8Array; maxBuffer?: number },
  ): Uint8Array;
}
declare module "node:fs" {
  export function readFileSync(path: URL, encoding: "utf8"): string;
  export function writeFileSync(path: URL, data: Uint8Array): void;
}
