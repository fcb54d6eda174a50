import { SourceError } from "../../values/problem.ts";
import type { RichSource } from "../reader/index.ts";

const MEGABYTE = 1024 * 1024;
const MAX_FILE_MEGABYTES = 32;

/** The text of the file called `name`, with its lines ending in "\n". */
export function decodeFile(name: string, content: Uint8Array | string): RichSource {
  if (content.length > MAX_FILE_MEGABYTES * MEGABYTE) {
    const span = { source: { name, text: "" }, start: 0, end: 0 };
    throw new SourceError(`the file is larger than the limit of ${MAX_FILE_MEGABYTES} MB`, span);
  }
  const text = typeof content === "string" ? content : new TextDecoder().decode(content);
  return { name, text: text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n") };
}
