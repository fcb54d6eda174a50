/** What a program has around it in the worker: the student's files, and nothing of the page. */
import { Folder, joined, TOP } from "../../../marker/folder.ts";
import { type Host, type Limits, MemoryFiles } from "../../../racket/engine/host.ts";
import { bytesOf } from "../files/disk.ts";
import type { WorkFile } from "../files/file.ts";

/** There is no time limit, since there is a Stop button. */
export const LIMITS: Partial<Limits> = { megabytes: 512, output: 1_000_000 };

/** In an editor on Windows, a program may name a file from its drive. */
const FULL_PATH = /^(\/|[a-z]:[/\\])/i;

/**
 * The files as they would be downloaded, so that a program means here what it means on a disk. As
 * there, a full path starts with a slash, and resolving it again leaves it as it is.
 */
export class WorkFolder extends Folder {
  private readonly texts: ReadonlyMap<string, WorkFile["content"]>;

  constructor(files: readonly WorkFile[]) {
    const contents = new Map(files.map(({ path, content }) => [path, content]));
    super(contents);
    this.texts = contents;
  }

  override resolve(folder: string, path: string): string {
    const within = super.resolve(FULL_PATH.test(path) ? TOP : folder, fromTop(path));
    return within === TOP ? "/" : `/${within}`;
  }

  override folderOf(path: string): string {
    return this.resolve(TOP, super.folderOf(fromTop(path)));
  }

  override kind(path: string): "file" | "folder" | undefined {
    return super.kind(fromTop(path));
  }

  /** An empty folder is given as a file with no name. */
  override list(folder: string): string[] {
    return super.list(fromTop(folder)).filter((name) => name !== "");
  }

  override read(path: string): Uint8Array {
    const content = this.texts.get(fromTop(path));
    return content === undefined ? super.read(path) : bytesOf(content);
  }
}

/** `path` as the workspace names its files, with no slash before it. */
export function fromTop(path: string): string {
  return joined(TOP, path);
}

/** Lets waiting messages in. A timer would do, but takes 4 ms at the least. */
export function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** A host with no screen and no input. What a program writes to files lasts only for its run. */
export function quietHost(files: readonly WorkFile[]): Host {
  const ignore = (): void => {};
  return {
    files: new MemoryFiles(new WorkFolder(files)),
    write: ignore,
    writeError: ignore,
    read: async () => undefined,
    breathe,
  };
}
