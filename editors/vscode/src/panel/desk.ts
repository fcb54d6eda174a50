/** VS Code's editor, as the workspace's tools see it. */
import { signal } from "@preact/signals";
import type { Editing } from "../../../../src/web/workspace/editing.ts";
import type { Mark } from "../../../../src/web/workspace/editor/marks.ts";
import { isSameContent, nameOf, type WorkFile } from "../../../../src/web/workspace/files/file.ts";
import { pathsNeeded } from "../../../../src/web/workspace/files/needs.ts";
import { isAsItWas, type Origin, type Staleness } from "../../../../src/web/workspace/origin.ts";
import type { Place, Project } from "../../../../src/web/workspace/worker/protocol.ts";
import type { Workers } from "../../../../src/web/workspace/workers.ts";
import { Layout } from "../layout.ts";
import type { ShownMark, Snapshot } from "../messages.ts";
import { tell } from "./link.ts";

export class Desk implements Editing {
  /** The program that was last run or stepped, with its files. */
  readonly snapshot = signal<Snapshot>({ path: "", files: [] });
  /** The latest of each file that the extension has sent. */
  private readonly latest = signal<ReadonlyMap<string, WorkFile>>(new Map());
  /** For each file, the line that the cursor was last on. */
  readonly cursors = new Map<string, number>();
  /** What programs have written. A run is not out of date for a change that it made itself. */
  readonly written = new Map<string, Uint8Array | undefined>();
  readonly advisor: Editing["advisor"];

  constructor(workers: Workers) {
    this.advisor = {
      ask: workers.asking(() => this.project),
    };
  }

  get project(): Project {
    return this.snapshot.value;
  }

  get file(): WorkFile | undefined {
    return this.latest.value.get(this.project.path);
  }

  get line(): number {
    return this.cursors.get(this.project.path) ?? 1;
  }

  get origin(): Origin {
    const { file, project } = this;
    const needed = file ? pathsNeeded(file, project.files) : new Set();
    return {
      id: project.path,
      path: nameOf(project.path),
      files: project.files,
      reads: (path) => needed.has(path.toLowerCase()),
      isAbout: ({ path }) => path === project.path,
    };
  }

  turnTo(snapshot: Snapshot): void {
    this.take(snapshot.files);
    this.snapshot.value = snapshot;
  }

  /** Takes in files that are new, or that have changed. */
  take(files: readonly WorkFile[]): void {
    const withNews = (old: Iterable<WorkFile>): Map<string, WorkFile> =>
      new Map([...old, ...files].map((file) => [file.path, file]));
    this.latest.value = withNews(this.latest.value.values());
    const snapshot = this.snapshot.value;
    this.snapshot.value = { ...snapshot, files: [...withNews(snapshot.files).values()] };
  }

  staleness(origin: Origin): Staleness | undefined {
    if (!origin.isAbout({ id: this.project.path, path: this.project.path })) return "elsewhere";
    const read = origin.files.filter(({ path }) => origin.reads(path));
    return read.every(({ path }) => this.isAsItWas(path, origin)) ? undefined : "changed";
  }

  /** VS Code keeps unsaved work itself, whatever becomes of the panel. */
  async save(): Promise<void> {}

  has(path: string): boolean {
    return this.latest.value.has(path);
  }

  fileOf({ id }: Origin): WorkFile | undefined {
    return this.latest.value.get(id);
  }

  addParagraph({ id }: Origin, code: string): void {
    tell({ kind: "append", path: id, code });
  }

  goTo(place: Place, origin = this.origin): void {
    const { path } = place;
    const then = layoutOf(origin.files.find((file) => file.path === path));
    const now = layoutOf(this.latest.value.get(path));
    if (then && now)
      tell({ kind: "goTo", path, stretch: then.follow(then.stretchOf(then.extentOf(place)), now) });
    else if (this.has(path)) this.goToLine(path, place.line);
  }

  goToLine(path: string, line: number): void {
    tell({ kind: "goTo", path, stretch: [line - 1, 0, line - 1, 0] });
  }

  mark(marks: readonly Mark[], origin: Origin, scrollTo?: Place): void {
    const paths = [...new Set(marks.map(({ place }) => place.path))];
    const shown = paths.flatMap((path): ShownMark[] => {
      const layout = this.isAsItWas(path, origin) && layoutOf(this.latest.value.get(path));
      if (!layout) return [];
      return marks
        .filter(({ place }) => place.path === path)
        .map(({ kind, place }) => {
          const stretch = layout.stretchOf(layout.extentOf(place));
          return { kind, path, stretch, isRevealed: place === scrollTo };
        });
    });
    tell({ kind: "mark", marks: shown });
  }

  private isAsItWas(path: string, origin: Origin): boolean {
    const file = this.latest.value.get(path);
    const own = this.written.get(path);
    if (!file) return false;
    return isAsItWas(file, origin) || (own !== undefined && isSameContent(own, file.content));
  }
}

function layoutOf(file: WorkFile | undefined): Layout | undefined {
  return typeof file?.content === "string" ? new Layout(file.content) : undefined;
}
