/** Files on their way in and out: chosen, dropped, pasted, downloaded and shared. */
import { download } from "../../browser/download.ts";
import { isProgram } from "../../marker/file-names.ts";
import { counted } from "../../racket/values/wording.ts";
import type { Desk } from "./desk.ts";
import { spelledPictureOf } from "./editor/pictures.ts";
import { FileProblem, folderOf, nameOf, type WorkFile } from "./files/file.ts";
import { filesInLink, linkTo } from "./files/link.ts";
import { withNeeded } from "./files/needs.ts";
import type { Notices } from "./notices.ts";
import type { Workers } from "./workers.ts";

/** A program with a larger picture in it would pass the limit on a file's size. */
const LONGEST_PICTURE = 8_000_000;

export class Transfers {
  constructor(
    private readonly desk: Desk,
    private readonly workers: Workers,
    private readonly notices: Notices,
  ) {}

  /** Adds files beside the open one. A zip file's contents go in from the top. */
  open(chosen: readonly File[]): Promise<void> {
    return this.attempt(async () => {
      const results = await Promise.all(
        chosen.map((file) => this.workers.helper.ask("filesIn", file)),
      );
      const problems = results.filter((result) => typeof result === "string");
      const found = results.flatMap((result) => (typeof result === "string" ? [] : result));
      const files = found.toSorted((a, b) => +isProgram(b.path) - +isProgram(a.path));
      if (files.length === 0)
        throw new FileProblem(problems.join(" ") || "There was no file to open.");
      const isArchive = chosen.some(({ name }) => /\.zip$/i.test(name));
      const wanted = isArchive ? "" : folderOf(this.desk.project.path);
      const folder = this.desk.addTogether(files, wanted.slice(0, -1), "opened");
      const where = folder === wanted ? "" : ` in ${folder}, since a name was taken`;
      const message = [`Opened ${counted(files.length, "file")}${where}.`, ...problems].join(" ");
      if (where === "" && problems.length === 0) this.notices.flash(message);
      else this.notices.show(message);
    });
  }

  /** Puts pictures into the program, at the cursor. */
  insertPictures(chosen: readonly File[]): Promise<void> {
    const id = this.desk.openId.value;
    return this.attempt(async () => {
      for (const file of chosen) {
        const spelled = await spelledPictureOf(file).catch(() => {
          throw new FileProblem(`${file.name} is not a picture that this browser can read.`);
        });
        if (spelled.length > LONGEST_PICTURE)
          throw new FileProblem(`${file.name} is too large to put in a program.`);
        if (this.desk.openId.value === id) this.desk.editor.type(spelled);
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
      download("posn-workspace.zip", await this.workers.helper.ask("zipOf", this.desk.shelf.files));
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
