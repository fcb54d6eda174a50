/** `posn test --watch`. */
import { once } from "node:events";
import { watchFile } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { type FSWatcher, watch as watchFiles } from "chokidar";
import { isClutter, isProgram } from "../../marker/file-names.ts";
import { diskFiles } from "../../node/files.ts";
import type { TestOptions } from "./result.ts";

/** Editors save in several steps, so a run waits this many milliseconds after the last change. */
const SETTLING_TIME = 60;
const POLLING_INTERVAL = 250;

/** Calls `testAll`, which gives the files that it used, now and after each change to them. */
export async function watch(
  paths: readonly string[],
  options: TestOptions,
  testAll: () => Promise<string[]>,
): Promise<void> {
  const home = process.cwd();
  const given = paths.map((path) => resolve(path));
  const folders = given.filter((path) => diskFiles.kind(path) === "folder");
  const files = new Set(given.filter((path) => !folders.includes(path)));
  let running = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  function runSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      running = running.then(run);
    }, SETTLING_TIME);
  }

  async function run(): Promise<void> {
    if (process.stdout.isTTY && !options.json) console.clear();
    // The current folder may be a new one of the same name.
    if (diskFiles.kind(home) === "folder") process.chdir(home);
    for (const file of await testAll()) files.add(resolve(file));
    await watchFolders();
    console.error("\nWatching for changes. Press Ctrl-C to stop.");
  }

  // A file's folder is watched rather than the file, which may be replaced, deleted or yet to come.
  const watched = new Set<string>();
  async function watchFolders(): Promise<void> {
    for (const folder of [...files].map(dirname)) {
      if (watched.has(folder)) continue;
      watched.add(folder);
      await follow(folder, 0, (path) => files.has(path) && runSoon(), runSoon);
    }
  }

  for (const folder of folders) {
    await follow(folder, undefined, (path) => isProgram(path) && runSoon(), runSoon);
  }
  await watchFolders();
  running = run();
}

/** Starts telling `listener` of each change in `folder`, and `onReplaced` if it goes or comes back. */
async function follow(
  folder: string,
  depth: number | undefined,
  listener: (path: string) => void,
  onReplaced: () => void,
): Promise<void> {
  let watcher: Promise<FSWatcher> | undefined = watcherOf(folder, depth, listener);
  // The system's watch is on the folder itself and ends with it, so its path is polled.
  watchFile(folder, { interval: POLLING_INTERVAL }, async (now, before) => {
    if (now.ino === before.ino && now.birthtimeMs === before.birthtimeMs && watcher) return;
    const old = watcher;
    watcher = undefined;
    await (await old)?.close();
    if (now.isDirectory()) watcher = watcherOf(folder, depth, listener);
    await watcher;
    onReplaced();
  });
  await watcher;
}

/** Watches `folder`, down to `depth` folders below it. */
async function watcherOf(
  folder: string,
  depth: number | undefined,
  listener: (path: string) => void,
): Promise<FSWatcher> {
  const watcher = watchFiles(folder, {
    depth,
    ignoreInitial: true,
    ignorePermissionErrors: true,
    ignored: (path) => depth !== 0 && path !== folder && isClutter(basename(path)),
  });
  watcher.on("all", (_event, path) => listener(path));
  watcher.on("error", (error) => console.error(`posn: cannot watch ${folder}: ${error}`));
  await once(watcher, "ready");
  return watcher;
}
