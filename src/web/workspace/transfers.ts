/** Files on their way in and out: chosen, dropped, pasted, downloaded and shared. */
import { download } from "../../browser/download.ts";
import { isZip } from "../../marker/file-names.ts";
import type { Desk } from "./desk.ts";
import {
  BACKUP_NAME,
  FileProblem,
  folderOf,
  MAX_OPENED_BYTES,
  mendedPath,
  nameOf,
  type WorkFile,
} from "./files/file.ts";
import { fitted, MAX_PICTURE_KB, MAX_PICTURE_SIDE } from "./files/fitting.ts";
import { filesInLink, linkTo } from "./files/link.ts";
import { withNeeded } from "./files/needs.ts";
import { addressInLink, bytesAt, webAddress } from "./handouts/fetching.ts";
import type { Notices } from "./notices.ts";
import { place } from "./opening.ts";
import type { Workers } from "./workers.ts";

const AS_FILE = "Keep it as a file";

export class Transfers {
  constructor(
    private readonly desk: Desk,
    private readonly workers: Workers,
    private readonly notices: Notices,
    private readonly openHandout: (
      bytes: Uint8Array,
      name: string,
      source?: string,
    ) => Promise<void>,
  ) {}

  /** Adds files beside the open one. A zip file's contents go in from the top. */
  open(chosen: readonly File[]): Promise<void> {
    return this.attempt(async () => {
      const folder = chosen.some(({ name }) => isZip(name)) ? "" : folderOf(this.desk.project.path);
      const { files, handouts, remarks } = await this.workers.helper.ask("filesIn", chosen);
      for (const { name, bytes } of handouts) await this.openHandout(bytes, name);
      if (handouts.length > 0 && files.length + remarks.length === 0) return;
      if (files.length === 0)
        throw new FileProblem(remarks.join(" ") || "There was no file to open.");
      const done = await place(this.desk, this.notices, files, folder);
      if (done && remarks.length > 0) this.notices.show([done, ...remarks].join(" "));
      else if (done) this.notices.flash(done);
    });
  }

  /** Puts pictures into the program, at the cursor. */
  insertPictures(chosen: readonly File[]): Promise<void> {
    const id = this.desk.openId.value;
    return this.attempt(async () => {
      for (const file of chosen) {
        const text = await this.textFor(file);
        if (text !== undefined && this.desk.openId.value === id) this.desk.editor.type(text);
      }
    });
  }

  download({ path, content }: WorkFile): Promise<void> {
    return this.attempt(async () =>
      download(nameOf(path), await this.workers.helper.ask("bytesOf", content)),
    );
  }

  downloadAll(): Promise<void> {
    return this.attempt(async () => {
      download(`${BACKUP_NAME}.zip`, await this.workers.helper.ask("zipOf", this.desk.shelf.files));
    });
  }

  /** Copies a link that holds `file` and the files that it names. */
  share(file: WorkFile): Promise<void> {
    return this.attempt(async () => {
      const files = withNeeded(file, this.desk.shelf.files);
      const linking = linkTo(files, location.href);
      const [link, isCopied] = await Promise.all([linking, copy(linking)]);
      const holds = `It holds ${new Intl.ListFormat("en").format(files.map(({ path }) => path))}.`;
      if (isCopied) {
        this.notices.flash(`The link is copied. ${holds}`);
      } else {
        const run = (): void => void prompt("Copy this link:", link);
        this.notices.show(`The link is ready, but the clipboard is blocked. ${holds}`, {
          label: "Show it",
          run,
        });
      }
    });
  }

  /** Takes in the files of the page's own address, if it holds any. They are not run. */
  openLink(): Promise<void> {
    return this.attempt(async () => {
      const files = await filesInLink(location.hash);
      if (!files) return;
      const folder = this.desk.addTogether(files, "shared");
      this.notices.show(`The link’s program is now in ${folder}. It has not been run.`);
      await this.desk.shelf.flush();
      // While the files are unsaved, the address is the only copy of them.
      if (!this.desk.shelf.hasUnsaved) history.replaceState(null, "", location.href.split("#")[0]);
    });
  }

  /** Takes in the handout that the page's own address leads to, if there is one. */
  async openHandoutLink(): Promise<void> {
    const link = location.href;
    if (addressInLink(link) === undefined) return;
    history.replaceState(null, "", link.split("#")[0]);
    await this.openHandoutAt(link);
  }

  /** `link` is a handout's own address, or a link to a workspace that names it. */
  openHandoutAt(link: string): Promise<void> {
    return this.attempt(async () => {
      const source = webAddress(addressInLink(link) ?? link, link);
      const run = (): void => void open(source, "_blank", "noreferrer");
      // The host may let the student download the file, yet refuse this page's cross-origin request.
      await bytesAt(source)
        .then((bytes) => this.openHandout(bytes, source, source))
        .catch(({ message }: Error) => this.notices.show(message, { label: "Download it", run }));
    });
  }

  /** Adds the files of the zip at `address` in `folder`. */
  openAnswers(address: string, folder: string): Promise<void> {
    return this.attempt(async () => {
      const zip = new File([(await bytesAt(address)).slice()], `${folder}.zip`);
      this.desk.addTogether((await this.workers.helper.ask("filesIn", [zip])).files, folder);
    });
  }

  /** What stands for the picture `file` in a program, unless the student thinks better of it. */
  private async textFor(file: File): Promise<string | undefined> {
    const { spelled, size, shrunkFrom } = await fitted(file);
    if (!shrunkFrom) return spelled;
    const canKeep = /\.(png|jpe?g|gif|bmp)$/i.test(file.name) && file.size <= MAX_OPENED_BYTES;
    const limit = `A picture inside a program is stored as PNG, in at most ${MAX_PICTURE_KB} kB and ${MAX_PICTURE_SIDE} pixels a side.`;
    const choice = await this.notices.ask(
      `${file.name} is ${shrunkFrom}`,
      canKeep
        ? `${limit} As a file beside the program it stays as it is, and must be handed in too.`
        : limit,
      [`Shrink it to ${size}`, ...(canKeep ? [AS_FILE] : [])],
    );
    if (choice !== AS_FILE) return choice && spelled;
    const content = new Uint8Array(await file.arrayBuffer());
    const { path } = this.desk.shelf.add({
      path: folderOf(this.desk.project.path) + mendedPath(file.name),
      content,
    });
    return `(bitmap/file "${nameOf(path)}")`;
  }

  private async attempt(action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.notices.show((error as Error).message || "That was cut short. Try it again.");
    }
  }
}

/** Gives whether `text` was copied. Safari allows that only during the click, so it cannot wait. */
async function copy(text: Promise<string>): Promise<boolean> {
  const type = "text/plain";
  try {
    const blob = text.then((ready) => new Blob([ready], { type }));
    await Promise.all([blob, navigator.clipboard.write([new ClipboardItem({ [type]: blob })])]);
    return true;
  } catch {
    return false;
  }
}
