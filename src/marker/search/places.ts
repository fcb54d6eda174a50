/**
 * Which file of a submission stands for each of the assignment's. The choice goes by names and never
 * by marks, so that handing in many tries gains nothing.
 */
import { isBackup, isProgram } from "../file-names.ts";
import { folderOf, nameOf, TOP } from "../folder.ts";
import type { Inventory } from "./inventory.ts";
import { isCopyOf, isNamedAfter, patternOf } from "./likeness.ts";

/** A file of the assignment, with the names that students define in it. */
export interface Wanted {
  readonly file: string;
  readonly names: readonly string[];
}

export interface Place {
  readonly path?: string;
  /** Why a person should confirm the choice. */
  readonly doubt?: string;
}

const NUMERIC = new Intl.Collator("en", { numeric: true });

export class Places {
  /** The folders that wrap the work, such as "a2/". The first is the one that is marked. */
  private readonly wrappings: readonly string[];

  constructor(
    private readonly inventory: Inventory,
    private readonly wanted: readonly Wanted[],
  ) {
    this.wrappings = this.findWrappings();
  }

  placeOf(file: string): Place {
    if (file.includes("*")) return this.mainOf(file);
    const [, ...otherWrappings] = this.wrappings;
    const [exact] = this.matches(file);
    if (exact !== undefined) {
      const twins = otherWrappings.flatMap((wrapping) => this.matches(file, wrapping));
      return this.firstOf([exact, ...twins], file);
    }
    const free = this.candidatesFor(file);
    const copies = free.filter((path) => this.isCopyInPlace(file, path));
    // Each new copy has a higher number than the last.
    const latestFirst = (a: string, b: string): number =>
      NUMERIC.compare(b.replace(/\.\w+$/, ""), a.replace(/\.\w+$/, ""));
    if (copies.length > 0) return this.firstOf(copies.sort(latestFirst), file);
    const guess = this.guess(file, free);
    return guess === undefined
      ? {}
      : { path: guess, doubt: `${file} is missing, so ${guess} was marked in its place` };
  }

  /** The files of the same sort as `file` that are not plainly another of the assignment's. */
  candidatesFor(file: string): string[] {
    const { inventory } = this;
    const taken = this.named().flatMap((each) => {
      if (each === file) return [];
      const exact = this.matches(each);
      const isCopy = (path: string): boolean => this.isCopyInPlace(each, path);
      return exact.length > 0 ? exact : inventory.paths.filter(isCopy);
    });
    const isOfSort = (path: string): boolean =>
      isProgram(file)
        ? inventory.isProgram(path) || (isCopyOf(file, path) && this.hasCode(path))
        : isCopyOf(file, path) || (isText(path) && !inventory.isProgram(path));
    return inventory.paths.filter((path) => !taken.includes(path) && isOfSort(path));
  }

  /** Does `path` define something that the assignment looks for in `file`, or bear its name? */
  resembles(file: string, path: string): boolean {
    if (isNamedAfter(file, path)) return true;
    return isProgram(file)
      ? this.namesIn(file, path) > 0
      : /^> *\(/m.test(this.inventory.text(path));
  }

  /** The files that have the very name of one of the assignment's. */
  matches(file: string, wrapping = this.wrappings[0] ?? ""): string[] {
    const pattern = patternOf(file);
    const found = this.inventory.paths.filter(
      (path) => path.startsWith(wrapping) && pattern.test(path.slice(wrapping.length)),
    );
    return found.includes(wrapping + file) ? [wrapping + file] : found;
  }

  /** What is taken for the files that have no `*`. */
  namedPaths(): string[] {
    return this.named().flatMap((file) => this.placeOf(file).path ?? []);
  }

  private firstOf(paths: readonly string[], file: string): Place {
    const versions = this.inventory.distinct(paths);
    const listed = versions.slice(0, 5).join(" or ");
    const doubt =
      versions.length > 1 ? `${listed} could be ${file}; the first was marked` : undefined;
    return { path: versions[0], doubt };
  }

  /** Of the programs that a `*` matches, the main one plays a world, is named, or uses the others. */
  private mainOf(file: string): Place {
    const { inventory } = this;
    const all = this.wrappings.flatMap((wrapping) => this.matches(file, wrapping));
    const named = this.namedPaths();
    const elsewhere = (): string[] => [
      ...named,
      ...this.candidatesFor(file).filter((path) => !isBackup(path)),
    ];
    const found = all.length > 0 ? all : elsewhere();
    if (found.length === 0) {
      const backup = this.candidatesFor(file).at(0);
      return {
        path: backup,
        doubt: backup && `it has only the backup ${backup}, which was marked`,
      };
    }
    if (found.length === 1) return { path: found[0] };
    const helpers = new Set(
      found.flatMap((path) => (this.hasCode(path) ? inventory.requires(path) : [])),
    );
    const preferences = [
      (path: string) => /[([] ?big-bang /.test(inventory.code(path)),
      (path: string) => named.includes(path),
      (path: string) => this.hasCode(path) && !helpers.has(path),
    ];
    const best = preferences.reduce(
      (paths, isPreferred) => (paths.some(isPreferred) ? paths.filter(isPreferred) : paths),
      found,
    );
    return this.firstOf(best, file);
  }

  /** The likeliest file under a name of the student's choice, or in a backup. */
  private guess(file: string, free: readonly string[]): string | undefined {
    const others = this.named().filter((each) => each !== file);
    const original = (path: string): string => path.replace(/~$|\.bak$/i, "");
    const isAnother = (path: string): boolean =>
      others.some(
        (each) =>
          (isCopyOf(each, original(path)) && !isCopyOf(file, original(path))) ||
          this.namesIn(each, path) > this.namesIn(file, path),
      );
    const isLikely = (path: string): boolean =>
      this.namesOf(file).length > 0 ? this.namesIn(file, path) > 0 : this.resembles(file, path);
    const rank = (path: string): number => (isBackup(path) ? 0 : 1 + this.namesIn(file, path));
    return free
      .filter((path) => isLikely(path) && !isAnother(path))
      .sort((a, b) => rank(b) - rank(a))[0];
  }

  /** A copy of bonus/simon.rkt is in a folder called bonus, and one of simon.rkt is not. */
  private isCopyInPlace(file: string, path: string): boolean {
    const fits = (each: string): boolean =>
      isCopyOf(each, path) &&
      (folderOf(each) === TOP || patternOf(nameOf(folderOf(each))).test(nameOf(folderOf(path))));
    return fits(file) && !this.named().some((each) => each.length > file.length && fits(each));
  }

  private hasCode(path: string): boolean {
    return this.inventory.definitions(path).size > 0;
  }

  private named(): string[] {
    return [...new Set(this.wanted.map(({ file }) => file))].filter((file) => !file.includes("*"));
  }

  private namesOf(file: string): string[] {
    return [...new Set(this.wanted.flatMap((each) => (each.file === file ? each.names : [])))];
  }

  private namesIn(file: string, path: string): number {
    const defined = this.inventory.definitions(path);
    return this.namesOf(file).filter((name) => defined.has(name)).length;
  }

  /** The outermost folders that have any of the wanted files, with the fullest first. */
  private findWrappings(): string[] {
    const holdings = (wrapping: string): number =>
      this.wanted.filter(({ file }) => this.matches(file, wrapping).length > 0).length;
    for (
      let level = [""];
      level.length > 0;
      level = level.flatMap((each) => this.foldersIn(each))
    ) {
      const holders = level.filter((each) => holdings(each) > 0);
      if (holders.length > 0) return holders.sort((a, b) => holdings(b) - holdings(a));
    }
    return [""];
  }

  private foldersIn(wrapping: string): string[] {
    const inner = this.inventory.paths.filter((path) => path.startsWith(wrapping));
    const folders = inner.map((path) => path.slice(0, path.indexOf("/", wrapping.length) + 1));
    return [...new Set(folders)].filter((folder) => folder !== "");
  }
}

function isText(path: string): boolean {
  return /^[^.]*$|\.(txt|text|md|log|bak)~?$/i.test(nameOf(path));
}
