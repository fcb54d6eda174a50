/** Files in a link's fragment, which a browser never sends to a server. */
import { fromBase64, toBase64 } from "../../../image/files/bytes.ts";
import { isProgram } from "../../../marker/file-names.ts";
import { MAX_LINK_LENGTH, packText, unpackText } from "../../../world/packed-text.ts";
import { fieldsOf } from "../../shell/storage.ts";
import { clashes, FileProblem, pathProblem, type WorkFile } from "./file.ts";

const MARK = "#program=";
const FORMAT = "posn-program";
const FORMAT_VERSION = 1;
const MAX_TEXT_BYTES = 8 * 2 ** 20;
const MAX_FILES = 100;

/** A link to the page at `address` that holds `files`. The first is the one to show. */
export async function linkTo(files: readonly WorkFile[], address: string): Promise<string> {
  const written = files.map(({ path, content }) =>
    typeof content === "string" ? { path, text: content } : { path, base64: toBase64(content) },
  );
  const text = JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, files: written });
  const link = address.split("#")[0] + MARK + (await packText(text));
  const fits = link.length <= MAX_LINK_LENGTH && new Blob([text]).size <= MAX_TEXT_BYTES;
  if (fits && files.length <= MAX_FILES) return link;
  throw new FileProblem("This program is too large for a link. Download it instead.");
}

/** The files that `link` holds, if it is such a link. Throws a `FileProblem`. */
export async function filesInLink(link: string): Promise<WorkFile[] | undefined> {
  const start = link.indexOf(MARK);
  if (start < 0) return undefined;
  try {
    const text = await unpackText(link.slice(start + MARK.length), MAX_TEXT_BYTES);
    if (text === undefined) throw new FileProblem("The program in this link is too large.");
    return readFiles(JSON.parse(text));
  } catch (error) {
    if (error instanceof FileProblem) throw error;
    throw new FileProblem("This link is damaged. Part of it may have been lost in copying.");
  }
}

function readFiles(value: unknown): WorkFile[] {
  const { format, version, files } = fieldsOf(value);
  if (format === FORMAT && Number(version) > FORMAT_VERSION) {
    throw new FileProblem("This link was made by a newer posn. Reload the page while online.");
  }
  const isList = Array.isArray(files) && files.length > 0 && files.length <= MAX_FILES;
  if (format !== FORMAT || !isList) throw new TypeError("not a list of files");
  const read = files.map(readFile);
  const isClash = (a: WorkFile): boolean => read.some((b) => a !== b && clashes(a.path, b.path));
  if (read.some(isClash)) throw new TypeError("two files have one name");
  return read;
}

function readFile(value: unknown): WorkFile {
  const { path, text, base64 } = fieldsOf(value);
  if (typeof path !== "string" || pathProblem(path)) throw new TypeError("not a path");
  if (typeof text === "string")
    return { path, content: isProgram(path) ? text.replace(/\r\n?/g, "\n") : text };
  if (typeof base64 !== "string") throw new TypeError("no content");
  return { path, content: new Uint8Array(fromBase64(base64)) };
}
