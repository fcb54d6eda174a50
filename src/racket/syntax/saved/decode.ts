import { encodeUtf8 } from "../../values/bytes.ts";
import { SourceError } from "../../values/problem.ts";
import type { RichSource } from "../reader/index.ts";
import { withPlainLineEnds } from "./line-ends.ts";
import { decodeWxme } from "./wxme/index.ts";

const MEGABYTE = 1024 * 1024;
const MAX_FILE_MEGABYTES = 32;

/** The text of the file called `name`, and what is embedded in it. */
export function decodeFile(name: string, content: Uint8Array | string): RichSource {
  if (content.length > MAX_FILE_MEGABYTES * MEGABYTE) {
    const span = { source: { name, text: "" }, start: 0, end: 0 };
    throw new SourceError(`the file is larger than the limit of ${MAX_FILE_MEGABYTES} MB`, span);
  }
  const file = typeof content === "string" ? encodeUtf8(content) : content;
  // The decoder drops a byte-order mark.
  return (
    decodeWxme(name, file) ?? { name, text: withPlainLineEnds(new TextDecoder().decode(file)) }
  );
}
