/** Keeps an editor's picture of one file up to date. Of the program, only its macros are ever run. */
import { type Files, type Host, Overrun } from "../racket/engine/host.ts";
import { type Analysis, analyze, type Libraries, Loader } from "../racket/engine/index.ts";
import type { Language } from "../racket/engine/levels.ts";
import { RecordedFiles } from "./recorded-files.ts";
import { Snapshot } from "./snapshot.ts";

/** What analysis needs, including the host's means of ending a macro that is stuck or fills the memory. */
export interface Setting extends Pick<Host, "guard" | "usesMoreThan"> {
  readonly libraries: Libraries;
  /** The language of files that do not name one. */
  readonly language?: Language;
}

/** The milliseconds after which a file's macros are taken to be endless. */
const PATIENCE = 1500;
/** A long file gets more, at the pace of a slow computer. */
const BYTES_PER_MILLISECOND = 100;
/** Macros that were found endless get these milliseconds, plus twice what the file usually takes. */
const LITTLE_PATIENCE = 50;
/** After these milliseconds they get all of `PATIENCE` again, in case they are now merely slow. */
const GRUDGE = 20_000;
const MEGABYTES = 512;

const STUCK: Analysis = {
  mistakes: [{ status: "timeout", message: "the expansion of macros did not come to an end" }],
  mentions: [],
  listings: [],
};

export class Analyst {
  private last: { readonly snapshot: Snapshot; readonly files: RecordedFiles } | undefined;
  /** When the macros last used up the whole of `PATIENCE`, unless they have come to an end since. */
  private gaveUpAt = Number.NEGATIVE_INFINITY;
  private usualMilliseconds = 0;

  constructor(private readonly setting: Setting) {}

  /** The file `name` as it is in `files`. It is the same object until that file, or one it needs, changes. */
  snapshot(files: Files, name: string): Snapshot {
    const path = files.resolve(".", name);
    const { last } = this;
    if (last?.snapshot.path !== path) this.gaveUpAt = Number.NEGATIVE_INFINITY;
    else if (last.files.agreeWith(files)) return last.snapshot;

    const start = Date.now();
    const isWary = start - this.gaveUpAt < GRUDGE;
    const patience = isWary ? LITTLE_PATIENCE + 2 * this.usualMilliseconds : undefined;
    const recorded = new RecordedFiles(files);
    const snapshot = snapshotOf(recorded, path, this.setting, patience);
    if (!snapshot.mistakes.some(({ status }) => /^(timeout|out-of-memory)$/.test(status))) {
      this.gaveUpAt = Number.NEGATIVE_INFINITY;
      this.usualMilliseconds = Date.now() - start;
    } else if (!isWary) this.gaveUpAt = Date.now();
    this.last = { snapshot, files: recorded };
    return snapshot;
  }
}

/** Analyzes the file at the full path `path`. Throws a `FileError` if it cannot be read. */
export function snapshotOf(
  files: Files,
  path: string,
  setting: Setting,
  patience?: number,
): Snapshot {
  const { libraries, language, usesMoreThan, guard = (compute) => compute() } = setting;
  const content = files.read(path);
  const milliseconds = patience ?? PATIENCE + content.length / BYTES_PER_MILLISECOND;
  const loader = new Loader(files, { libraries, language });
  const ignore = async (): Promise<undefined> => undefined;
  loader.macros.confinement = {
    host: { files, usesMoreThan, write: ignore, writeError: ignore, read: ignore, breathe: ignore },
    limits: { seconds: milliseconds / 1000, megabytes: MEGABYTES },
    deadline: Date.now() + milliseconds,
  };
  const work = (): Analysis => analyze(loader, path, content, files.folderOf(path));
  try {
    // A guard around each use of a macro would take longer than most macros do.
    return new Snapshot(path, content, guard(work, (2 * milliseconds) / 1000), loader.paths);
  } catch (thrown) {
    if (!(thrown instanceof Overrun)) throw thrown;
    return new Snapshot(path, content, STUCK, loader.paths);
  }
}
