/**
 * The students' part of an assignment. Only what is known to be needed goes in, and then each of
 * those files is compared with all that is hidden.
 */
import type { Files } from "../../racket/engine/host.ts";
import { encodeUtf8 } from "../../racket/engine/text.ts";
import { type Assignment, loadAssignment, textOf } from "../assignment/index.ts";
import { SETTINGS_FILE } from "../assignment/settings.ts";
import { folded } from "../file-names.ts";
import { TOP } from "../folder.ts";
import { refuse } from "../mistake.ts";
import { referencesIn } from "./description.ts";
import { packHandout } from "./file.ts";
import { Hidden } from "./hidden.ts";
import { DESCRIPTION_FILE, STARTER_FOLDER } from "./names.ts";
import { filesRead, filesUnder, requiredBy } from "./reading.ts";
import { publicSettings } from "./settings.ts";

/** A file that would go out, and why, as in "description.md shows". */
interface Candidate {
  readonly path: string;
  readonly reason: string;
}

/**
 * The handout of the assignment in `files`, whose folder is called `name`. Throws a `Mistake` if
 * the assignment is wrong, or if anything that students need would give away what is hidden.
 */
export function handoutOf(name: string, files: Files): Uint8Array {
  let assignment!: Assignment;
  const forStaff = filesRead(files, (watched) => (assignment = loadAssignment(watched)));
  const toml = settingsFor(files);
  const forTests = filesRead(files, (watched) => loadPublic(toml, watched));
  const starter = filesUnder(STARTER_FOLDER, files);
  const [description] = filesUnder(DESCRIPTION_FILE, files);
  const linked = description === undefined ? [] : linkedFrom(description, files);
  const candidates: Candidate[] = [
    ...forTests.map((path) => ({ path, reason: "the public tests need" })),
    ...starter.map((path) => ({ path, reason: "the starter has" })),
    ...(description === undefined ? [] : [{ path: description, reason: "the description is" }]),
    ...linked,
  ];

  const hidden = new Hidden(assignment, files);
  const objectionTo = (path: string): string | undefined => {
    if (files.kind(path) !== "file") return "is no file of the assignment";
    const isForStaff = forStaff.includes(path) && ![...forTests, ...starter].includes(path);
    return hidden.objection(path) ?? (isForStaff ? "only hidden files use" : undefined);
  };
  refuse([
    ...candidates.flatMap(({ path, reason }) => {
      const objection = objectionTo(path);
      return objection ? `${reason} ${path}, which ${objection}` : [];
    }),
    ...starter.flatMap((path) =>
      requiredBy(path, files, assignment.libraries)
        .filter((required) => !starter.includes(required))
        .map((required) => `${path} requires ${required}, which is not in the starter`),
    ),
  ]);

  const contents = new Map(candidates.map(({ path }) => [path, files.read(path)]));
  return packHandout({ name, contents: contents.set(SETTINGS_FILE, encodeUtf8(toml)) });
}

/** The names of the public tests are known only by loading them, with none dropped. */
function settingsFor(files: Files): string {
  const written = textOf(SETTINGS_FILE, files);
  const { problems } = loadPublic(
    publicSettings(written, () => []),
    files,
  );
  return publicSettings(written, (id) => problems.find((each) => each.id === id)?.tests ?? []);
}

/** The assignment as a student would have it, with the settings `toml`. */
function loadPublic(toml: string, files: Files): Assignment {
  const read = (path: string): Uint8Array =>
    folded(path) === folded(SETTINGS_FILE) ? encodeUtf8(toml) : files.read(path);
  return loadAssignment(Object.assign(Object.create(files), { read }), { publicOnly: true });
}

function linkedFrom(description: string, files: Files): Candidate[] {
  return referencesIn(textOf(description, files)).map(({ path, isPicture }) => ({
    path: files.resolve(TOP, path),
    reason: `${description} ${isPicture ? "shows" : "links to"}`,
  }));
}
