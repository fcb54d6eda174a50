/** Text as Excel and Notepad save it: UTF-16 with a byte-order mark, UTF-8, or Windows-1252. */

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

export interface Decoded {
  readonly encoding: Encoding;
  readonly text: string;
}

const BY_MARK: Readonly<Record<string, Encoding>> = {
  "255,254": "utf-16le",
  "254,255": "utf-16be",
};

export function decodeText(bytes: Uint8Array): Decoded {
  const encoding = BY_MARK[bytes.slice(0, 2).join()] ?? "utf-8";
  try {
    return { encoding, text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    // Unless it streams, Node 20 takes this encoding for Latin-1.
    const text = new TextDecoder("windows-1252").decode(bytes, { stream: true });
    return { encoding: "windows-1252", text };
  }
}
