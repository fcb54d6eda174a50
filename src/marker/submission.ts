/** Finds an assignment's files among whatever a student handed in. */
import type { Files } from "../racket/runtime/host.ts";
import { decodeFile } from "../racket/syntax/saved/index.ts";
import { Problem } from "../racket/values/problem.ts";
import { isClutter, isProgram } from "./file-names.ts";
import { refusalOf } from "./finding.ts";
import { TOP } from "./folder.ts";
import type { Finding, SourceFile } from "./marks.ts";

/** The report shows this many characters of a submission. */
const MOST_SOURCE = 400_000;

export class Submission {
  /** Reasons to doubt that the right files were found. */
  readonly flags = new Set<string>();
  /** Every file, by its path from the top. */
  private readonly paths: readonly string[];
  /** The folders that wrap the work, such as "a2/". */
  private readonly wrapping: string;

  /** `wanted` are the assignment's files. A `*` in one stands for any part of a name. */
  constructor(
    readonly files: Files,
    private readonly wanted: readonly string[],
  ) {
    this.paths = pathsIn(files, "");
    this.wrapping = this.findWrapping();
  }

  /** The path of the file that the assignment calls `file`, if it was handed in. */
  find(file: string): string | undefined {
    const matches = this.matches(this.wrapping, file);
    if (matches.includes(this.wrapping + file)) return this.wrapping + file;
    // Of several programs, the one that plays a world is the main one.
    const games =
      matches.length > 1 ? matches.filter((path) => /[([]\s*big-bang\s/.test(this.text(path))) : [];
    const candidates = games.length > 0 ? games : matches;
    if (candidates.length > 1) {
      this.flags.add(`${candidates.join(" or ")} could be ${file}; the first was marked`);
    }
    if (candidates.length === 0) this.flagMisnamed(file);
    return candidates[0];
  }

  /** Browsers and upload sites rename a file, as to "simon (1).rkt", and students choose their own names. */
  private flagMisnamed(file: string): void {
    const isTaken = (path: string): boolean =>
      this.wanted.some((each) => this.matches(this.wrapping, each).includes(path));
    const similar = this.matches(this.wrapping, file.replace(/(\.\w+)?$/, "*"));
    const other = similar.find((path) => !isTaken(path));
    if (other !== undefined && !file.includes("*")) {
      this.flags.add(`${file} is missing, but there is ${other}`);
    } else if (this.paths.length > 0 && !this.paths.some(isTaken)) {
      const [stray = this.paths[0]] = this.readable();
      this.flags.add(`it has none of the assignment's files, but has ${stray}`);
    }
  }

  /** The names of the programs and texts that were handed in. */
  readable(): string[] {
    const isWanted = (path: string): boolean =>
      this.wanted.some((file) => patternOf(file).test(path));
    return this.paths.filter(
      (path) => isProgram(path) || isWanted(path.slice(this.wrapping.length)),
    );
  }

  sources(): SourceFile[] {
    let room = MOST_SOURCE;
    return this.readable().map((path) => {
      const whole = this.text(path);
      const text = whole.length > room ? `${whole.slice(0, room)}\n[The rest is left out.]` : whole;
      room = Math.max(0, room - whole.length);
      return { path, text };
    });
  }

  /** The text of a file as its author saw it, pictures or not, or else why it has none. */
  decode(path: string): string | Finding {
    try {
      return decodeFile(path, this.files.read(this.files.resolve(TOP, path))).text;
    } catch (thrown) {
      if (thrown instanceof Problem) return refusalOf(thrown);
      throw thrown;
    }
  }

  private text(path: string): string {
    const text = this.decode(path);
    return typeof text === "string" ? text : `[This file cannot be shown: ${text.message}]`;
  }

  private matches(wrapping: string, file: string): string[] {
    const pattern = patternOf(file);
    return this.paths.filter(
      (path) => path.startsWith(wrapping) && pattern.test(path.slice(wrapping.length)),
    );
  }

  /** The outermost folder that has any of the wanted files. */
  private findWrapping(): string {
    const holdings = (wrapping: string): number =>
      this.wanted.filter((file) => this.matches(wrapping, file).length > 0).length;
    for (
      let level = [""];
      level.length > 0;
      level = level.flatMap((each) => this.foldersIn(each))
    ) {
      const holders = level
        .filter((each) => holdings(each) > 0)
        .sort((a, b) => holdings(b) - holdings(a));
      if (holders.length > 1)
        this.flags.add(`work is in ${holders.join(" and ")}; the first was marked`);
      if (holders[0] !== undefined) return holders[0];
    }
    return "";
  }

  private foldersIn(wrapping: string): string[] {
    const inner = this.paths.filter((path) => path.startsWith(wrapping));
    const folders = inner.map((path) => path.slice(0, path.indexOf("/", wrapping.length) + 1));
    return [...new Set(folders)].filter((folder) => folder !== "");
  }
}

/** Matches the paths that `file` stands for, in any case. */
export function patternOf(file: string): RegExp {
  const escaped = file.replace(/[^\w*/]/g, "\\$&");
  return new RegExp(`^${escaped.replaceAll("*", "[^/]*")}$`, "i");
}

function pathsIn(files: Files, prefix: string): string[] {
  return files.list(files.resolve(TOP, prefix || TOP)).flatMap((name) => {
    const path = prefix + name;
    if (isClutter(name)) return [];
    return files.kind(files.resolve(TOP, path)) === "folder" ? pathsIn(files, `${path}/`) : path;
  });
}
