/** The files of a submission, and what a glance at each shows. None of them has to load. */
import type { Files } from "../../racket/engine/host.ts";
import { decodeFile } from "../../racket/engine/saved.ts";
import { Problem } from "../../racket/engine/values.ts";
import { isBackup, isLitter, isProgram } from "../file-names.ts";
import { refusalOf } from "../finding.ts";
import { folderOf, joined, TOP } from "../folder.ts";
import type { Finding } from "../marks.ts";

/** A program names its language within this many bytes. */
const OPENING = 4000;
const DEFINITION = /[([]\s*define(?:\/contract)?[\s([]+([^\s()[\]]+)/g;

export class Inventory {
  /** Every file, by its path from the top. */
  readonly paths: readonly string[];
  private readonly texts = new Map<string, string | Finding>();
  private readonly codes = new Map<string, string>();

  constructor(readonly files: Files) {
    this.paths = pathsIn(files, "");
  }

  /** The text of a file as its author saw it, pictures or not, or else why it has none. */
  decode(path: string): string | Finding {
    let text = this.texts.get(path);
    if (text === undefined) {
      try {
        text = decodeFile(path, this.bytes(path)).text;
      } catch (thrown) {
        if (!(thrown instanceof Problem)) throw thrown;
        text = refusalOf(thrown);
      }
      this.texts.set(path, text);
    }
    return text;
  }

  text(path: string): string {
    const text = this.decode(path);
    return typeof text === "string" ? text : `[This file cannot be shown: ${text.message}]`;
  }

  /** The text without its line comments, and with every run of space made one. */
  code(path: string): string {
    const code =
      this.codes.get(path) ??
      this.text(path)
        .replace(/;.*|^#reader.*/gm, "")
        .replace(/\s+/g, " ")
        .trim();
    this.codes.set(path, code);
    return code;
  }

  /** Is this Racket, whatever its name ends in? */
  isProgram(path: string): boolean {
    if (isProgram(path)) return true;
    const opening = new TextDecoder().decode(this.bytes(path).subarray(0, OPENING));
    return /^(?:#lang |#reader|\(module )/.test(opening.replace(/^\s*;.*/gm, "").trimStart());
  }

  definitions(path: string): Set<string> {
    return new Set([...this.code(path).matchAll(DEFINITION)].map(([, name]) => name as string));
  }

  /** The paths of the programs that `path` names, as `require` does. They need not be there. */
  requires(path: string): string[] {
    return [...this.code(path).matchAll(/"([^"\s]+\.(?:rkt|ss|scm))"/gi)].map(([, name]) =>
      this.files.resolve(TOP, joined(folderOf(path), name as string)),
    );
  }

  /** Does `path` require `other`? */
  uses(path: string, other: string): boolean {
    return this.requires(path).includes(this.files.resolve(TOP, other));
  }

  /** `paths` without any that has the same text as an earlier one. */
  distinct(paths: readonly string[]): string[] {
    if (paths.length < 2) return [...paths];
    const seen = new Set<string>();
    // DrRacket writes the file's name into its header.
    const keyOf = (path: string): string => this.text(path).replace(/\(modname .*?\) \(read/, "");
    return paths.filter((path) => !seen.has(keyOf(path)) && seen.add(keyOf(path)));
  }

  private bytes(path: string): Uint8Array {
    return this.files.read(this.files.resolve(TOP, path));
  }
}

/** Backups come last, so that any search meets the real file first. */
function pathsIn(files: Files, prefix: string): string[] {
  return files
    .list(files.resolve(TOP, prefix || TOP))
    .flatMap((name) => {
      const path = prefix + name;
      if (isLitter(name)) return [];
      return files.kind(files.resolve(TOP, path)) === "folder" ? pathsIn(files, `${path}/`) : path;
    })
    .sort((a, b) => Number(isBackup(a)) - Number(isBackup(b)));
}
