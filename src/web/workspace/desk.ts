/** The open file, its editor, and the student's other files. */

import { computed, effect, signal } from "@preact/signals";
import { isProgram } from "../../marker/file-names.ts";
import { stored } from "../shell/storage.ts";
import { Advising } from "./advising.ts";
import type { Editing } from "./editing.ts";
import { Editor } from "./editor/editor.ts";
import type { Mark } from "./editor/marks.ts";
import { PictureMarks } from "./editor/pictures.ts";
import { isSameContent, numbered, type WorkFile } from "./files/file.ts";
import { pathsNeeded } from "./files/needs.ts";
import { Shelf } from "./files/shelf.ts";
import type { Store, StoredFile } from "./files/store.ts";
import type { Notices } from "./notices.ts";
import { isAsItWas, type Origin, type Staleness, stalenessOf } from "./origin.ts";
import { WELCOME } from "./welcome.ts";
import type { Note, Place, Project } from "./worker/protocol.ts";
import type { Workers } from "./workers.ts";

/** A store that hangs must not keep a program from running. */
const LONGEST_SAVE_MS = 1000;

export class Desk implements Editing {
  readonly openId = signal<string>();
  /** The first mistake in the open file that can be seen without running it. */
  readonly mistake = signal<Note>();
  readonly shelf: Shelf;
  readonly editor: Editor;
  readonly advisor: Advising;
  private readonly otherTabs = new BroadcastChannel("posn.workspace");
  private readonly memory = stored("workspace", {
    open: (id) => (typeof id === "string" ? id : ""),
  });

  constructor(
    store: Store,
    workers: Workers,
    private readonly notices: Notices,
  ) {
    this.shelf = new Shelf(store, {
      notify: (message) => notices.show(message),
      saved: () => this.otherTabs.postMessage("saved"),
      forked: (id, copy) => {
        this.editor.rename(id, copy);
        if (this.openId.value === id) this.openId.value = copy;
      },
    });
    this.advisor = new Advising(this, workers, notices);
    const pictures = new PictureMarks((spelled) => workers.helper.ask("picture", spelled));
    this.editor = new Editor(pictures, this.advisor, (id, content) =>
      this.shelf.change(id, { content }),
    );
    this.otherTabs.onmessage = () => this.shelf.refresh();
    // If another tab deletes the open file, no other file is opened: the student may still be typing.
    computed(() => this.file).subscribe((file) => file && this.editor.show(file));
  }

  get file(): StoredFile | undefined {
    const file = this.shelf.find(this.openId.value);
    return file?.isDeleted ? undefined : file;
  }

  get line(): number {
    return this.editor.line;
  }

  get project(): Project {
    return { path: this.file?.path ?? "", files: this.shelf.files };
  }

  get origin(): Origin {
    const { file } = this;
    const { files } = this.shelf;
    let needed: ReadonlySet<string> | undefined;
    return {
      id: file?.id ?? "",
      path: file?.path ?? "",
      files,
      edition: this.editor.edition,
      reads(path) {
        needed ??= file && pathsNeeded(file, files);
        return needed?.has(path.toLowerCase()) === true;
      },
      isAbout: ({ id }) => id === file?.id,
    };
  }

  staleness(origin: Origin): Staleness | undefined {
    return stalenessOf(origin, this.file, this.shelf.files);
  }

  /** Loads the stored files, and opens the one that was last open. */
  async start(): Promise<void> {
    const { open } = this.memory.read();
    await this.shelf.refresh();
    if (this.shelf.all.value.length === 0) this.shelf.add(WELCOME);
    this.open(this.shelf.files.find(({ id }) => id === open) ?? this.shelf.files[0]);
    this.persistAtFirstEdit();
  }

  save(): Promise<unknown> {
    const patience = new Promise((done) => setTimeout(done, LONGEST_SAVE_MS));
    return Promise.race([this.shelf.flush(), patience]);
  }

  open(file: StoredFile | undefined): void {
    if (file?.id !== this.openId.value) this.mistake.value = undefined;
    this.openId.value = file?.id;
    this.memory.update({ open: file?.id ?? "" });
  }

  has(path: string): boolean {
    return this.shelf.at(path) !== undefined;
  }

  fileOf({ id }: Origin): StoredFile | undefined {
    const file = this.shelf.find(id);
    return file?.isDeleted || !isProgram(file?.path ?? "") ? undefined : file;
  }

  addParagraph(origin: Origin, code: string): void {
    this.open(this.fileOf(origin));
    if (this.file) this.editor.addParagraph(code);
  }

  goTo(place: Place, origin?: Origin): void {
    const file = this.shelf.at(place.path);
    if (!file) return;
    this.open(file);
    this.editor.select(place, origin?.edition);
  }

  goToLine(path: string, line = 1): void {
    const file = this.shelf.at(path);
    if (!file) return;
    this.open(file);
    this.editor.selectLine(line);
  }

  mark(marks: readonly Mark[], origin: Origin, scrollTo?: Place): void {
    const { file } = this;
    if (!file || !isAsItWas(file, origin)) return;
    const here = marks.filter(({ place }) => place.path === file.path);
    this.editor.mark(here, scrollTo?.path === file.path ? scrollTo : undefined);
  }

  /**
   * Adds `files` in `folder`, and opens the first. They may require each other by name, so if any
   * name is taken they all go in a new folder. Files that are there already are not added again.
   */
  addTogether(files: readonly WorkFile[], folder: string): string {
    const fits = (prefix: string): boolean =>
      files.every(({ path, content }) => {
        const old = this.shelf.at(prefix + path);
        return old ? isSameContent(old.content, content) : this.shelf.isFree(prefix + path);
      });
    let prefix = `${folder}/`;
    for (let number = 2; !fits(prefix); number++) prefix = `${numbered(folder, number)}/`;
    const added = files.map(
      ({ path, content }) =>
        this.shelf.at(prefix + path) ?? this.shelf.add({ path: prefix + path, content }),
    );
    this.open(added[0]);
    return prefix;
  }

  /** Deletes `files`, which the student knows as `name`. */
  remove(files: readonly StoredFile[], name: string): void {
    const wasOpen = this.file;
    for (const { id } of files) this.shelf.change(id, { isDeleted: true });
    if (!this.file) this.open(this.shelf.files[0]);
    const run = (): void => {
      for (const { id } of files) this.shelf.restore(id);
      this.open(this.shelf.find((wasOpen ?? files[0])?.id));
    };
    this.notices.show(`${name} is deleted.`, { label: "Undo", run });
  }

  restore(id: string): void {
    this.shelf.restore(id);
    this.open(this.shelf.find(id));
  }

  /**
   * Asks the browser never to drop the files when it is short of room. Some browsers put the
   * question to the student, so it waits until there is work of theirs to keep.
   */
  private async persistAtFirstEdit(): Promise<void> {
    // Saving the welcome file is not the student's work.
    await this.shelf.flush();
    const { status } = this.shelf;
    effect(function () {
      if (status.value !== "saving") return;
      navigator.storage?.persist();
      this.dispose();
    });
  }
}
