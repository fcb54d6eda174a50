/**
 * V8's code for the parts of the command that most runs need, which saves compiling them. V8 accepts
 * a cache from another release of Node and then crashes, so each Node makes and keeps its own.
 */
import { existsSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Bundle } from "./bundle.ts";

/** The code that these run goes into the caches. Each comes with the status that it must end in. */
const USUAL_COMMANDS: readonly (readonly [args: string[], status: number])[] = [
  [["--help"], 0],
  [["test", "warm-up"], 1],
  [["run", "warm-up/teaching.rkt"], 0],
  [["repl"], 0],
  // It ends with its input, as when its editor has gone, so only its start is cached.
  [["lsp"], 1],
];

export function cacheOf(caches: string, bundle: Bundle): string {
  return join(caches, `${bundle}.cache`);
}

/** Where this Node keeps its caches beside the command in `folder`. */
export function ownCaches(folder: string): string {
  return join(folder, "caches", nodeName());
}

/**
 * The folder of this Node's caches for the command in `folder`, whose scripts have the hash `build`.
 * The first run makes them: beside the command if it may, or else among the user's own files.
 */
export function findCaches(folder: string, build: string): string | undefined {
  const own = ownCaches(folder);
  if (existsSync(own)) return own;
  const places = [own, join(usersCacheFolder(), "posn", `${build}-${nodeName()}`)];
  return places.find(existsSync) ?? places.find((place) => canMakeCaches(folder, place));
}

/** Runs the usual commands. No other process sees `caches` until they are whole. */
export function makeCaches(folder: string, caches: string): void {
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const aside = `${caches}.${process.pid}`;
  mkdirSync(aside, { recursive: true });
  try {
    for (const [args, expected] of USUAL_COMMANDS) {
      const { status, output } = spawnSync(process.execPath, ["warm-up.cjs", aside, ...args], {
        cwd: folder,
        input: "(list 1)",
      });
      if (status !== expected)
        throw new Error(`posn ${args.join(" ")} failed:\n${output?.join("")}`);
    }
    renameSync(aside, caches);
  } finally {
    rmSync(aside, { recursive: true, force: true });
  }
}

/** Without caches the command is only slower, so a folder that cannot be written is no error. */
function canMakeCaches(folder: string, caches: string): boolean {
  try {
    makeCaches(folder, caches);
    return true;
  } catch {
    // Another process may have been quicker.
    return existsSync(caches);
  }
}

/** Two builds of one release, such as a system's and Node's own, differ in size. */
function nodeName(): string {
  const { version, platform, arch, execPath } = process;
  return [version, platform, arch, statSync(execPath).size].join("-");
}

function usersCacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME = "/" } = process.env;
  return XDG_CACHE_HOME || LOCALAPPDATA || join(HOME, ".cache");
}
