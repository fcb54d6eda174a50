import { encodeUtf8 } from "../../values/bytes.ts";
import { SourceError } from "../../values/problem.ts";
import type { RichSource } from "../reader/index.ts";
import { withPlainLineEnds } from "./line-ends.ts";
import { decodeWxme } from "./wxme/index.ts";

const MEGABYTE = 1024 * 1024;
const MAX_FILE_MEGABYTES = 32;
/** Text takes far more room than pictures do, once it has been read as data. */
const MAX_TEXT_MEGABYTES = 8;

/** The text of the file called `name`, and what is embedded in it. */
export function decodeFile(name: string, content: Uint8Array | string): RichSource {
  checkSize(name, "the file", content.length, MAX_FILE_MEGABYTES);
  const file = typeof content === "string" ? encodeUtf8(content) : content;
  const source = decodeWxme(name, file) ?? decodeText(name, file);
  checkSize(name, "the program's text", source.text.length, MAX_TEXT_MEGABYTES);
  return source;
}

/** The decoder drops a byte-order mark. */
function decodeText(name: string, file: Uint8Array): RichSource {
  const text = withPlainLineEnds(new TextDecoder().decode(file));
  if (!text.slice(0, 4).includes("\0")) return { name, text };
  throw refusal(name, "the file is not UTF-8 text: if it was saved as UTF-16, save it as UTF-8");
}

function checkSize(name: string, what: string, size: number, megabytes: number): void {
  if (size <= megabytes * MEGABYTE) return;
  throw refusal(name, `${what} is larger than the limit of ${megabytes} MB`);
}

function refusal(name: string, message: string): SourceError {
  return new SourceError(message, { source: { name, text: "" }, start: 0, end: 0 });
}
