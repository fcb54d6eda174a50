/** Builds the parts of dist/ named on the command line, or all of them. */
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildCli } from "./build-cli.ts";

const STAMP = "dist/.built";
const INPUT_FOLDERS = ["src", "scripts", "examples", "assignments"];

const parts: Record<string, () => unknown> = {
  lib: () => runNode("node_modules/typescript/bin/tsc", "--project", "tsconfig.lib.json"),
  site: buildSite,
  course: () => buildPages("course"),
  cli: buildCli,
};

async function buildSite(): Promise<void> {
  await buildPages("workspace");
  runNode("--import=tsx", "--conditions=posn-source", "scripts/site/handouts.ts");
  // This comes last, since it lists all that is kept for offline use.
  await buildPages("arcade");
}

async function buildPages(mode: string): Promise<void> {
  await (await import("vite")).build({ mode, logLevel: "warn" });
}

function runNode(...args: string[]): void {
  execFileSync(process.execPath, args, { stdio: "inherit" });
}

function isStale(): boolean {
  if (!existsSync(STAMP)) return true;
  const built = statSync(STAMP).mtimeMs;
  const inputs = INPUT_FOLDERS.filter(existsSync).flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
  );
  return [...inputs, "package.json"].some((file) => statSync(file).mtimeMs > built);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { "if-stale": { type: "boolean" } },
});

if (!values["if-stale"] || isStale()) {
  for (const [name, build] of Object.entries(parts)) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    rmSync(join("dist", name), { recursive: true, force: true });
    await build();
  }
  if (positionals.length === 0) writeFileSync(STAMP, "");
}
