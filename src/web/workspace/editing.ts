/** What the tools need of the editor beside them. */
import type { Advisor } from "./editor/assistance.ts";
import type { Mark } from "./editor/marks.ts";
import type { WorkFile } from "./files/file.ts";
import type { Origin, Staleness } from "./origin.ts";
import type { Place, Project } from "./worker/protocol.ts";

export interface Editing {
  /** The file that is open, if there is any. */
  readonly file: WorkFile | undefined;
  /** The line that the cursor is on. */
  readonly line: number;
  readonly project: Project;
  /** The origin of a result that is made now, from the open file and those that it names. */
  readonly origin: Origin;
  readonly advisor: Pick<Advisor, "ask">;
  staleness(origin: Origin): Staleness | undefined;
  /** To be awaited before any program runs, in case it takes the page with it. */
  save(): Promise<unknown>;
  has(path: string): boolean;
  /** The file that was open at `origin`, as it now is. */
  fileOf(origin: Origin): WorkFile | undefined;
  /** Opens that file, and adds `code` at its end. */
  addParagraph(origin: Origin, code: string): void;
  /** Opens the file of `place`, and selects what stood there at `origin`. */
  goTo(place: Place, origin?: Origin): void;
  /** Opens the file at `path`, with the cursor on `line`. */
  goToLine(path: string, line: number): void;
  /** Shows `marks`, unless their file has changed since `origin`. */
  mark(marks: readonly Mark[], origin: Origin, scrollTo?: Place): void;
}
