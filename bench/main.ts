/** `npm run bench -- [GROUP...]` prints tables in Markdown. docs/performance.md has the method. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir, type } from "node:os";
import { join } from "node:path";
import { openDisplay } from "./display.ts";
import { markdown, type Table } from "./table.ts";

/** A group may write its inputs in `scratch`. It throws if posn's answers are not its peer's. */
type Group = (scratch: string) => Promise<Table[]> | Table[];

const GROUPS: Readonly<Record<string, () => Promise<Group>>> = {
  start: async () => (await import("./groups/start.ts")).start,
  tests: async () => (await import("./groups/tests.ts")).tests,
  folder: async () => (await import("./groups/tests.ts")).folder,
  teaching: async () => (await import("./groups/programs.ts")).teaching,
  racket: async () => (await import("./groups/programs.ts")).racket,
  untuned: async () => (await import("./groups/programs.ts")).untuned,
  scenes: async () => (await import("./groups/programs.ts")).scenes,
  breadth: async () => (await import("./groups/breadth.ts")).breadth,
  idioms: async () => (await import("./groups/breadth.ts")).idioms,
  image: async () => (await import("./groups/image.ts")).image,
  commands: async () => (await import("./groups/commands.ts")).commands,
  exports: async () => (await import("./groups/exports.ts")).typescriptExports,
  ibst: async () => (await import("./groups/ibst.ts")).ibst,
  stepper: async () => (await import("./groups/stepper.ts")).stepper,
  marking: async () => (await import("./groups/marking.ts")).marking,
  "marking-growth": async () => (await import("./groups/marking.ts")).markingGrowth,
  "marking-games": async () => (await import("./groups/marking.ts")).markingGames,
  course: async () => (await import("./groups/course.ts")).course,
  arcade: async () => (await import("./groups/arcade.ts")).arcade,
  editor: async () => (await import("./groups/editor.ts")).editor,
  workspace: async () => (await import("./groups/workspace.ts")).workspace,
};

/** These take minutes, so they run only when they are named. */
const SLOW_GROUPS = ["breadth", "marking-growth", "marking-games", "course"];

function setting(): string {
  const racket = execFileSync("racket", ["-e", "(display (version))"], { encoding: "utf8" });
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}`;
  return `${type()}, ${machine}; Node ${process.versions.node}; Racket ${racket}.`;
}

const usual = Object.keys(GROUPS).filter((name) => !SLOW_GROUPS.includes(name));
const names = process.argv.length > 2 ? process.argv.slice(2) : usual;
const unknown = names.filter((name) => !Object.hasOwn(GROUPS, name));
if (unknown.length > 0) {
  console.error(`No group is called ${unknown[0]}. They are: ${Object.keys(GROUPS).join(", ")}.`);
  process.exit(2);
}

// Node reads these certificates as it starts, which takes longer than all the rest of its start.
delete process.env.NODE_EXTRA_CA_CERTS;
const closeDisplay = await openDisplay();
const scratch = mkdtempSync(join(tmpdir(), "posn-bench-"));
try {
  console.log(setting());
  for (const name of names) {
    const group = await (GROUPS[name] as () => Promise<Group>)();
    for (const table of await group(mkdtempSync(join(scratch, name)))) {
      console.log(`\n${markdown(table)}`);
    }
  }
} finally {
  closeDisplay();
  rmSync(scratch, { recursive: true, force: true });
}
