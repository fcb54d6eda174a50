/** Reads a handout's file for the page. */
import { readSettings, SETTINGS_FILE, type Settings } from "../../../marker/assignment/settings.ts";
import { folded, isProgram } from "../../../marker/file-names.ts";
import { Folder } from "../../../marker/folder.ts";
import { describedIn, textAt } from "../../../marker/handout/described.ts";
import { summaryOf } from "../../../marker/handout/description.ts";
import { type HandoutFile, readHandout } from "../../../marker/handout/file.ts";
import { DESCRIPTION_FILE, isInStarter, STARTER_FOLDER } from "../../../marker/handout/names.ts";
import { Mistake } from "../../../marker/mistake.ts";
import type { Language } from "../../../racket/engine/levels.ts";
import { fileFrom } from "../files/disk.ts";
import { FileProblem, mendedPath, type WorkFile } from "../files/file.ts";
import { langLine } from "../files/language.ts";
import type { Outline } from "../handouts/handout.ts";

/** The outline of the handout `bytes`, or else why it has none, in words to follow its name. */
export function outlineOf(bytes: Uint8Array): Outline | { readonly refusal: string } {
  let handout: HandoutFile | undefined;
  try {
    handout = readHandout(bytes);
    if (handout === undefined) return { refusal: "is not a handout" };
    const files = new Folder(handout.contents);
    const settings = readSettings(textAt(SETTINGS_FILE, files));
    const name = mendedPath(handout.name).replaceAll("/", "-");
    return {
      name,
      title: settings.title,
      summary: summaryOf(textAt(DESCRIPTION_FILE, files)),
      due: settings.deadlines?.due,
      isPractice: settings.objectives.length > 0,
      starter: starterOf(handout, settings, name),
    };
  } catch (error) {
    if (!(error instanceof Mistake || error instanceof FileProblem)) throw error;
    const reason = error.message.split("\n", 1)[0]?.replace(/\.$/, "") as string;
    return { refusal: handout ? `is a handout that this posn cannot read: ${reason}` : reason };
  }
}

/** The assignment in `bytes`, which have an outline. */
export function folderIn(bytes: Uint8Array): Folder {
  return new Folder((readHandout(bytes) as HandoutFile).contents);
}

/** A link to a file of the starter leads to the student's own copy. */
export function descriptionOf(bytes: Uint8Array): string {
  return describedIn(folderIn(bytes), (path, fragment) =>
    isInStarter(path)
      ? { href: "#", "data-file": withinStarter(path), "data-find": fragment }
      : undefined,
  );
}

/** The problems' files in their order, and then the rest of what staff gave. */
function starterOf({ contents }: HandoutFile, { problem }: Settings, name: string): WorkFile[] {
  const given = [...contents]
    .filter(([path]) => isInStarter(path))
    .map(([path, bytes]) => fileFrom(withinStarter(path), bytes));
  const files = new Map<string, WorkFile>();
  for (const each of problem) {
    if (!("file" in each) || each.file === undefined) continue;
    const path = mendedPath(each.file.replace("*", name));
    const isMeant = (file: WorkFile): boolean =>
      each.file?.includes("*") ? isProgram(file.path) : folded(file.path) === folded(path);
    const [language = "bsl"] = "language" in each ? each.language : [];
    const content = isProgram(path) ? `${langLine(language as Language)}\n\n` : "";
    const file = given.find(isMeant) ?? { path, content };
    const canBegin = given.includes(file) || isProgram(path) || /\.(txt|md)$/i.test(path);
    if (canBegin && !files.has(file.path)) files.set(file.path, file);
  }
  // The text is shown beside a file, so there must be one.
  if (files.size + given.length === 0) return [{ path: "notes.txt", content: "" }];
  return [...files.values(), ...given.filter(({ path }) => !files.has(path))];
}

function withinStarter(path: string): string {
  return mendedPath(path.slice(STARTER_FOLDER.length));
}
