import { Opaque } from "./value.ts";

/** A byte string, such as `#"abc"`. */
export class Bytes extends Opaque {
  constructor(
    readonly bytes: Uint8Array,
    readonly mutable: boolean = true,
  ) {
    super("bytes");
  }
}

export function encodeUtf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** Decodes as Racket's ports do: a byte-order mark is kept, and a bad byte becomes U+FFFD. */
export function decodeUtf8(bytes: Uint8Array): string {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
}

/** The text that has one character for each byte. */
export function decodeLatin1(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/** One byte for each character of `text`, whose codes must be below 256. */
export function encodeLatin1(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

export function isUtf8(bytes: Uint8Array): boolean {
  const again = encodeUtf8(decodeUtf8(bytes));
  return again.length === bytes.length && again.every((byte, index) => byte === bytes[index]);
}
