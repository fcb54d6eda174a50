/** A handout in the workspace, and which of the student's files are for it. */
import { nameOf, type WorkFile } from "../files/file.ts";

/** What a handout's file says of itself. */
export interface Outline {
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  /** The class's deadline, in milliseconds since 1970. */
  readonly due: number | undefined;
  /** Whether it has objectives, and so is a set of exercises that are checked as they are typed. */
  readonly isPractice: boolean;
  /** Never empty: a problem's file that staff gave no start for begins blank. The first is opened. */
  readonly starter: readonly WorkFile[];
}

export interface Handout extends Outline {
  readonly bytes: Uint8Array;
  /** Where its starter goes, with a final slash. No other handout has the same. */
  readonly folder: string;
  /** The address that corrections come from, unless it was opened as a file. */
  readonly source?: string;
  /** Set on one that the site lists. */
  readonly isListed?: boolean;
  readonly isBuiltIn?: boolean;
  /** The address of its worked answer. */
  readonly answers?: string;
}

/** A student's work on a handout, and the folder that it is in. */
export interface Attempt {
  readonly handout: Handout;
  readonly folder: string;
}

/** The work that the file at `path` is part of, going by its folder or else by its name. */
export function attemptAt(path: string, handouts: readonly Handout[]): Attempt | undefined {
  const home = handouts.find(({ folder }) => path.startsWith(folder));
  const named = handouts.flatMap((handout) => attemptByName(path, handout) ?? []);
  const atHome = home && { handout: home, folder: home.folder };
  if (home && (!home.isBuiltIn || home.isPractice)) return atHome;
  const own = named.filter(({ handout }) => !handout.isBuiltIn);
  // Several of a course's assignments may use one name, and then only the folder tells.
  if (own.length > 0 && !home) return own.length === 1 ? own[0] : undefined;
  return named.find(({ handout }) => handout === home) ?? named[0] ?? atHome;
}

function attemptByName(path: string, handout: Handout): Attempt | undefined {
  const [longest] = handout.starter
    .map((file) => file.path)
    .filter((name) => `/${path}`.endsWith(`/${name}`))
    .sort((a, b) => b.length - a.length);
  if (longest === undefined || handout.isPractice) return undefined;
  return { handout, folder: path.slice(0, -longest.length) };
}

/** Is `next` surely a correction of `old`, and not another course's assignment of the same name? */
export function isSameAssignment(old: Outline, next: Outline): boolean {
  const names = old.starter.map(({ path }) => nameOf(path));
  const sharesFile = next.starter.some(({ path }) => names.includes(nameOf(path)));
  return old.name === next.name && old.title === next.title && sharesFile;
}
