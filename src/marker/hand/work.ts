/** The work that a problem was marked on, so that a hand mark can tell when it has changed. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { EMBEDDED_MARK, encodeUtf8 } from "../../racket/engine/text.ts";
import { TOP } from "../folder.ts";
import type { Inventory } from "../search/inventory.ts";
import type { Work } from "./result.ts";

/**
 * The file at `path` and those that it requires. Where no file was found the work may be in any, so
 * it is all of them. Names, folders and line ends are no part of the fingerprint.
 */
export function workOf(inventory: Inventory, path: string | undefined): Work {
  const { paths, files: folder } = inventory;
  const read = (file: string): Uint8Array => folder.read(folder.resolve(TOP, file));
  if (path === undefined)
    return { files: [], fingerprint: digestOf(["missing", ...paths.map(read)]) };
  const byFullPath = new Map(paths.map((each) => [folder.resolve(TOP, each), each]));
  const files = new Set([path]);
  for (const file of files)
    for (const full of inventory.requires(file)) files.add(byFullPath.get(full) ?? path);
  const contents = [...files].map((file) => {
    const text = inventory.decode(file);
    // Compare the text, without the file's name that DrRacket puts in its header. A file with
    // pictures is compared by its bytes, since its text omits them.
    return typeof text === "string" && !text.includes(EMBEDDED_MARK)
      ? text.replace(/\(modname .*?\) \(read/, "")
      : read(file);
  });
  return { files: [...files], fingerprint: digestOf(["found", ...contents]) };
}

/** 128 bits of the SHA-256 of `parts`. */
export function digestOf(parts: Iterable<string | Uint8Array>): string {
  const hash = sha256.create();
  for (const part of parts) {
    const bytes = typeof part === "string" ? encodeUtf8(part) : part;
    hash.update(encodeUtf8(`${bytes.length}:`)).update(bytes);
  }
  return bytesToHex(hash.digest()).slice(0, 32);
}
