/** Finds the submissions of a class that has a folder or a zip for each. */
import { isArchive, isBackup, isLitter, isProgram, isZip, withoutZip } from "../file-names.ts";
import { Mistake } from "../mistake.ts";
import { patternOf } from "../submission.ts";
import { type Class, type Entry, type Handin, inOrder } from "./entry.ts";

/** A folder or a zip that staff gave as a class. */
export interface Download {
  /** Without its folder, or ".zip". */
  readonly name: string;
  readonly entries: readonly Entry[];
  readonly isZipped: boolean;
}

/** The names that people give to a folder of their own earlier work. */
const EARLIER_WORK =
  /^(old(er)?|backups?|drafts?|previous|archived?|scratch)[-_ ]?(\d*|versions?|work|files|stuff)$/i;

/** `wanted` are the assignment's files. Throws a `Mistake` if there is nothing to mark. */
export function foldersIn(download: Download, wanted: readonly string[]): Class {
  const { name, entries } = download;
  const found = classOf(download, wanted);
  if (isOneStudents(found, wanted)) {
    const programs = found.loose.filter(({ path }) => isProgram(path));
    if (programs.length > 1 && wanted.every((file) => file.includes("*"))) {
      const advice = "put each student's in a folder of its own";
      throw new Mistake(
        `${name} has several programs, which may be one student's or not; ${advice}`,
      );
    }
    return { handins: [{ name, entries }], loose: [] };
  }
  const { handins, loose } = withBareWork(found, wanted);
  const question = `${name} has work outside its folders, so all of it may be one student's`;
  const doubted = (handin: Handin): Handin => ({ claim: { question }, ...handin });
  const isDoubtful = mayBeOneStudents(found, wanted);
  if (handins.length > 0)
    return { handins: inOrder(isDoubtful ? handins.map(doubted) : handins), loose };
  throw new Mistake(`${name} should hold a folder or a zip for each submission`);
}

/** The submissions among `entries`, which lie beside those that an LMS named. */
export function foldersAmong(entries: readonly Entry[], wanted: readonly string[]): Class {
  return withBareWork(classOf({ name: "", entries, isZipped: false }, wanted), wanted);
}

/** A submission for each folder or zip. */
function classOf(download: Download, wanted: readonly string[]): Class {
  const folders = new Map<string, Entry[]>();
  const files: Entry[] = [];
  for (const entry of download.entries) {
    const [name = "", ...rest] = entry.path.split("/");
    if (isLitter(name) || (rest.length === 0 && ["file", "skipped"].includes(entry.kind))) {
      files.push({ ...entry, path: name });
      continue;
    }
    const inner = folders.get(name) ?? [];
    folders.set(name, inner);
    if (rest.length > 0 || entry.kind === "other")
      inner.push({ ...entry, path: rest.join("/") || name });
  }
  const isPacked = ({ path, kind }: Entry): boolean => kind === "file" && isZip(path);
  const handins = [...folders].map(([name, entries]): Handin => ({ name, entries }));
  const nameFor = namerBeside(handins);
  for (const zip of files.filter(isPacked))
    handins.push({ name: nameFor(withoutZip(zip.path), zip.path), entries: [zip] });
  const loose = files.filter((entry) => !isPacked(entry));
  const [only] = handins;
  // A single folder with no work directly in it is a wrapper around the class. In a zip, the class
  // inside may have just one student.
  if (only && handins.length === 1 && folders.size === 1 && !holdsWork(loose, wanted)) {
    const inner = classOf({ ...download, entries: only.entries }, wanted);
    const least = download.isZipped ? 1 : 2;
    const others = mayBeStudents(inner.handins, wanted).filter(mayBeWork);
    const isWork = holdsWork(only.entries, wanted) && others.length < 2;
    if (!isWork && inner.handins.length >= least)
      return { handins: inner.handins, loose: [...inner.loose, ...loose] };
  }
  return { handins, loose };
}

/** Gives a file its `short` name, or its whole one if a submission has that already. */
function namerBeside(handins: readonly Handin[]): (short: string, whole: string) => string {
  const taken = new Set(handins.map(({ name }) => name));
  return (short, whole) => {
    let name = taken.has(short) ? whole : short;
    while (taken.has(name)) name = `_${name}`;
    taken.add(name);
    return name;
  };
}

/** Do `entries` have one of the `wanted` files, just where a submission would? */
function holdsWork(entries: readonly Entry[], wanted: readonly string[]): boolean {
  return wanted.map(patternOf).some((pattern) => entries.some(({ path }) => pattern.test(path)));
}

/** Is the work itself at the top, with nothing beside it that could be another student's? */
function isOneStudents({ handins, loose }: Class, wanted: readonly string[]): boolean {
  const others = mayBeStudents(handins, wanted);
  return holdsWork(loose, wanted) && others.length < 2 && !others.some(mayBeWork);
}

/** Is there work at the top, and too few other folders with programs to be sure of a class? */
function mayBeOneStudents({ handins, loose }: Class, wanted: readonly string[]): boolean {
  const others = mayBeStudents(handins, wanted);
  return holdsWork(loose, wanted) && others.filter(mayBeWork).length < 2;
}

/** A folder such as `old`, or one that the assignment asks for, is part of someone's work. */
function mayBeStudents(handins: readonly Handin[], wanted: readonly string[]): Handin[] {
  const isAskedFor = (name: string): boolean =>
    wanted.some((file) => file.toLowerCase().startsWith(`${name.toLowerCase()}/`));
  return handins.filter(({ name }) => !isAskedFor(name) && !EARLIER_WORK.test(name));
}

function mayBeWork({ entries }: Handin): boolean {
  return entries.some(({ path }) => isProgram(path) || isArchive(path));
}

/** Students also send a bare program, or an archive that is no zip. Each is a submission. */
function withBareWork({ handins, loose }: Class, wanted: readonly string[]): Class {
  const nameFor = namerBeside(handins);
  const named = wanted.filter((file) => !file.includes("*"));
  // Files with the assignment's own names say nothing of whose they are, and may belong together.
  const nameless = loose.filter((entry) => holdsWork([entry], named));
  const isWork = ({ path, kind }: Entry): boolean =>
    kind === "file" && !isBackup(path) && (isProgram(path) || isArchive(path));
  const own = loose.filter((entry) => isWork(entry) && !nameless.includes(entry));
  const [only, other] = new Set(named.filter(isProgram));
  const bare = own.map((entry): Handin => {
    const isTheProgram = isProgram(entry.path) && other === undefined;
    const path = (isTheProgram && only) || entry.path;
    const name = nameFor(entry.path.replace(/(\.tar)?\.\w+$/i, ""), entry.path);
    return { name, entries: [{ ...entry, path }], isBare: true };
  });
  for (const { path } of nameless.slice(0, 1)) {
    const question = `${path} was in nobody's folder, so it is not known whose it is`;
    bare.push({ name: nameFor(path, path), entries: nameless, isBare: true, claim: { question } });
  }
  const taken = new Set([...own, ...nameless]);
  return { handins: [...handins, ...bare], loose: loose.filter((entry) => !taken.has(entry)) };
}
