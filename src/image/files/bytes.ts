/** Bytes, joined and as text, in any host. */

/** `bytes` in base 64. */
export function toBase64(bytes: Uint8Array | Uint8ClampedArray): string {
  const chunks: string[] = [];
  for (let at = 0; at < bytes.length; at += 8192) {
    chunks.push(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192)));
  }
  return btoa(chunks.join(""));
}

/** The bytes that `text` spells in base 64. */
export function fromBase64(text: string): Uint8ClampedArray<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8ClampedArray(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** The bytes of all `parts`, in order. */
export function joinedBytes(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
