/** What students must not be given, and how it is known under another name. */
import type { Files } from "../../racket/engine/host.ts";
import { type Assignment, type Problem, textOf } from "../assignment/index.ts";
import { SETTINGS_FILE } from "../assignment/settings.ts";
import { decodeText } from "../encoding.ts";
import { folded, isArchive, isProgram } from "../file-names.ts";
import { folderOf, TOP } from "../folder.ts";
import { isOnDesign } from "../problems/design.ts";
import { STARTER_FOLDER } from "./names.ts";
import { filesUnder, requiredBy } from "./reading.ts";

/** A shorter text may well be part of another by chance. */
const SHORTEST_QUOTED = 40;
/** These are hidden even if the settings do not mention them. */
const HIDDEN_FOLDERS = /^(solutions?|secret|release)\//i;

interface Secret {
  readonly path: string;
  /** Such as "a secret test". */
  readonly what: string;
  /** Set if the comments are the answer. The same code with other comments then gives nothing away. */
  readonly isInComments?: boolean;
}

/** A file with no regard to its layout, its encoding or the way that it names its language. */
interface Gist {
  readonly whole: string;
  readonly code: string;
}

export class Hidden {
  private readonly secrets: readonly Secret[];
  private readonly folders: readonly string[];
  private readonly gists = new Map<string, Gist>();

  constructor(
    private readonly assignment: Assignment,
    private readonly files: Files,
  ) {
    const starter = filesUnder(STARTER_FOLDER, files);
    const isGiven = (path: string): boolean =>
      starter.some((given) => this.gistOf(given).whole === this.gistOf(path).whole);
    const tests = assignment.problems.flatMap(hiddenTests).map((each) => this.resolved(each));
    const programs = [
      ...assignment.problems.flatMap(hiddenPrograms).map((each) => this.resolved(each)),
      ...this.answers(isGiven),
    ];
    const parts = programs.flatMap(({ path, what }) =>
      requiredBy(path, files, assignment.libraries)
        .filter((part) => !isGiven(part))
        .map((part) => ({ path: part, what: `part of ${what}` })),
    );
    const settings = { path: SETTINGS_FILE, what: "the settings", isInComments: true };
    this.secrets = [...tests, ...programs, ...parts, this.resolved(settings)];
    const open = [...starter, ...assignment.problems.flatMap(publicFiles)].map((path) =>
      files.resolve(TOP, path),
    );
    const folders = [...tests, ...programs].map(({ path }) => folderOf(path));
    this.folders = folders.filter(
      (folder) => folder !== TOP && !open.some((path) => isWithin(path, folder)),
    );
  }

  /** Why the file at `path` cannot be handed out, if it cannot, in words to follow its name. */
  objection(path: string): string | undefined {
    const same = this.secrets.find((secret) => secret.path === path);
    if (same) return `is ${same.what}`;
    const copied = this.secrets.find((secret) => this.holds(path, secret));
    if (copied) return `holds a copy of ${copied.path}, which is ${copied.what}`;
    if (isArchive(path)) return "is packed, so posn cannot tell what it holds";
    if (path.startsWith("../")) return "is outside the assignment";
    const isAmongHidden = this.folders.some((folder) => isWithin(path, folder));
    if (isAmongHidden || HIDDEN_FOLDERS.test(path))
      return "is in a folder of hidden files; move it if students may see it";
    return undefined;
  }

  /** The solution's files, apart from any library or data that it has from the starter. */
  private answers(isGiven: (path: string) => boolean): Secret[] {
    const { solution = "solution", problems } = this.assignment;
    const { files } = this;
    const named = typeof solution === "string" ? this.inFolder(solution) : Object.entries(solution);
    const all = named
      .map(([name, path]) => ({ name, path: files.resolve(TOP, path) }))
      .filter(({ path }) => files.kind(path) === "file");
    const isAllGiven = all.every(({ path }) => !isProgram(path) || isGiven(path));
    return all.flatMap(({ name, path }) => {
      const own = problems.filter(({ file }) => folded(file) === folded(name));
      if (own.length === 0 && isGiven(path) && !(isAllGiven && isProgram(path))) return [];
      return { path, what: "the solution", isInComments: own.some(isOnDesign) };
    });
  }

  private inFolder(folder: string): [name: string, path: string][] {
    const full = this.files.resolve(TOP, folder);
    return filesUnder(full, this.files).map((path) => [path.replace(`${full}/`, ""), path]);
  }

  private holds(path: string, secret: Secret): boolean {
    const part = secret.isInComments || !isProgram(secret.path) ? "whole" : "code";
    const wanted = this.gistOf(secret.path)[part];
    const { whole, code } = this.gistOf(path);
    if (wanted.length < SHORTEST_QUOTED) return wanted !== "" && [whole, code].includes(wanted);
    return whole.includes(wanted) || code.includes(wanted);
  }

  private gistOf(path: string): Gist {
    const gist = this.gists.get(path) ?? gistOf(path, this.files);
    this.gists.set(path, gist);
    return gist;
  }

  private resolved(secret: Secret): Secret {
    return { ...secret, path: this.files.resolve(TOP, secret.path) };
  }
}

function isWithin(path: string, folder: string): boolean {
  return path.startsWith(`${folder}/`);
}

/** What an editor would show of a file, even if it is not UTF-8. */
function readableTextOf(path: string, files: Files): string {
  const bytes = files.read(path);
  try {
    const text = textOf(path, files);
    if (!/[\0\uFFFD]/.test(text)) return text;
  } catch {
    // It is no program that posn could run, but a student could still read it.
  }
  // UTF-16 may come without its mark. Then most of its letters have a zero byte beside them.
  const { encoding, text } = decodeText(bytes);
  const isUnmarked = text.includes("\0") && !encoding.startsWith("utf-16");
  const wide = bytes.indexOf(0) % 2 === 0 ? "utf-16be" : "utf-16le";
  return (isUnmarked ? new TextDecoder(wide).decode(bytes) : text).replaceAll("\0", "");
}

function gistOf(path: string, files: Files): Gist {
  const body = readableTextOf(path, files)
    .replace(/^(;;.*\s+){2}(?=#reader)/, "")
    .replace(/^#(lang|reader).*/m, "");
  const squeezed = (words: string): string => words.replace(/[\s;]+/g, "");
  return { whole: squeezed(body), code: squeezed(body.replace(/;.*/g, "")) };
}

function hiddenTests(problem: Problem): Secret[] {
  if (problem.kind !== "tests") return [];
  return [
    ...problem.secret.map((path) => ({ path, what: "a secret test" })),
    ...problem.release.map((path) => ({ path, what: "a release test" })),
  ];
}

function hiddenPrograms(problem: Problem): Secret[] {
  const right = "right" in problem ? problem.right : [];
  const wrong = "wrong" in problem ? problem.wrong : [];
  return [
    ...right.map((path) => ({ path, what: "a right program" })),
    ...wrong.map((path) => ({ path, what: "a wrong program" })),
  ];
}

function publicFiles(problem: Problem): string[] {
  if (problem.kind === "bugs") return [...problem["public-right"], ...problem["public-wrong"]];
  return problem.kind === "tests" ? problem.public : [];
}
