/** 256 bits from the secure generator, as 64 hex digits. Unlike crypto.subtle, this works on plain HTTP. */
export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
