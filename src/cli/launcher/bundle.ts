/**
 * The command's code as scripts, for the launcher and for the warm-up that makes their caches.
 * `main` has the commands. `engine` has the language, and is read when a command first needs it.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

export type Bundle = "main" | "engine" | "everyday" | "course" | "lsp";

/**
 * The commands with a script that takes the place of `main`. The everyday ones then read nothing of
 * the others, and the others nothing of the servers.
 */
export const APART: ReadonlyMap<string, Bundle> = new Map([
  ["test", "everyday"],
  ["run", "everyday"],
  ["repl", "everyday"],
  ["course", "course"],
  ["lsp", "lsp"],
]);

/** The scripts that have a code cache. */
export const CACHED: readonly Bundle[] = ["main", "everyday", "engine", "lsp"];

/** How `main` asks for a module of `engine`: this, and then the module's path. */
export const ENGINE_PREFIX = "engine:";

/** A bundle is ASCII, which as Latin-1 needs no decoding. */
export function compileBundle(folder: string, bundle: Bundle, cachedData?: Buffer): Script {
  const filename = join(folder, `${bundle}.cjs`);
  return new Script(readFileSync(filename, "latin1"), { filename, cachedData });
}

/** Each script is a function of what a CommonJS module in `folder` would find in scope. */
export function runCommand(
  folder: string,
  require: NodeJS.Require,
  scriptOf: (bundle: Bundle) => Script,
): void {
  let engine: Record<string, unknown> | undefined;
  const run = (bundle: Bundle): Record<string, unknown> =>
    scriptOf(bundle).runInThisContext()(find, join(folder, `${bundle}.cjs`));

  function find(id: string): unknown {
    if (!id.startsWith(ENGINE_PREFIX)) return require(id);
    engine ??= run("engine");
    return engine[id];
  }

  const [command = ""] = process.argv.slice(2).filter((word) => word !== "--");
  run(APART.get(command) ?? "main");
}
