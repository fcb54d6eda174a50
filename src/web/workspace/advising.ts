/** Puts the editor's questions to the worker, and carries out the answers that reach other files. */
import { signal } from "@preact/signals";
import { counted } from "../../racket/engine/wording.ts";
import type { Desk } from "./desk.ts";
import type { Advisor } from "./editor/assistance.ts";
import type { Notices } from "./notices.ts";
import type { Landmark, Place, Underline } from "./worker/protocol.ts";
import type { Workers } from "./workers.ts";

/** What a dialog shows: places to choose among, or a name to give another spelling. */
export type Inquiry =
  | { readonly kind: "places"; readonly title: string; readonly landmarks: readonly Landmark[] }
  | { readonly kind: "rename"; readonly name: string; readonly offset: number };

export class Advising implements Advisor {
  readonly inquiry = signal<Inquiry>();
  readonly ask: Advisor["ask"];

  constructor(
    private readonly desk: Desk,
    workers: Workers,
    private readonly notices: Notices,
  ) {
    this.ask = workers.asking(() => desk.project);
  }

  async check(): Promise<readonly Underline[]> {
    const { desk } = this;
    const { path } = desk.project;
    const found = (await this.ask("check")) ?? [];
    if (path === desk.file?.path)
      desk.mistake.value = found.find(({ severity }) => severity !== "hint");
    return found;
  }

  goTo(place: Place): void {
    this.desk.goTo(place);
  }

  async showOutline(): Promise<void> {
    this.offer("Outline", await this.ask("outline"), "This file defines nothing yet.");
  }

  async showUses(): Promise<void> {
    const uses = await this.ask("uses", this.cursor);
    this.offer("Where the name is used", uses, "Put the cursor on a name that is defined.");
  }

  async startRenaming(): Promise<void> {
    const offset = this.cursor;
    const found = await this.ask("renamable", offset);
    if (found && "refusal" in found) this.notices.flash(found.refusal);
    else if (found) this.inquiry.value = { kind: "rename", name: found.name, offset };
  }

  /** Renames the name of `inquiry` in every file. Gives the reason if that cannot be done. */
  async rename(inquiry: Inquiry & { kind: "rename" }, to: string): Promise<string | undefined> {
    const { shelf, editor, project } = this.desk;
    const answer = await this.ask("rename", inquiry.offset, to);
    // It was cancelled meanwhile, or done by an earlier press of the button.
    if (this.inquiry.value !== inquiry) return undefined;
    if (answer && "refusal" in answer) return answer.refusal;
    const isStale = project.files.some(({ path, content }) => shelf.at(path)?.content !== content);
    if (!answer || isStale) return "Nothing was renamed, since the files have changed. Try again.";
    const paths = new Set(answer.changes.map(({ path }) => path));
    for (const file of shelf.files.filter(({ path }) => paths.has(path))) {
      const changes = answer.changes.filter(({ path }) => path === file.path);
      if (file.path === project.path) editor.change(changes);
      else shelf.change(file.id, { content: editor.changed(file.content as string, changes) });
    }
    this.inquiry.value = undefined;
    const where = paths.size > 1 ? `, in ${counted(paths.size, "file")}` : "";
    this.notices.flash(`Renamed in ${counted(answer.changes.length, "place")}${where}.`);
    return undefined;
  }

  private get cursor(): number {
    return this.desk.editor.view.state.selection.main.head;
  }

  private offer(
    title: string,
    landmarks: readonly Landmark[] | undefined,
    otherwise: string,
  ): void {
    if (landmarks?.length) this.inquiry.value = { kind: "places", title, landmarks };
    else this.notices.flash(otherwise);
  }
}
