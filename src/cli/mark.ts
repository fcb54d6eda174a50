/** `posn mark`: chooses among marking a class, trying one's own work, and preparing an assignment. */
import { cpSync, existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { LoadOptions } from "../marker/assignment/index.ts";
import { SETTINGS_FILE } from "../marker/assignment/settings.ts";
import { Mistake } from "../marker/mistake.ts";
import { writeWhole } from "../node/results-folder.ts";
import { counted } from "../racket/values/wording.ts";
import { UsageError } from "./exit.ts";
import {
  folderOfAssignment,
  type OpenAssignment,
  openAssignment,
  tryOut,
  withPool,
} from "./mark-assignment.ts";
import type { MarkOptions } from "./mark-options.ts";
import { inert } from "./terminal.ts";

export async function mark(
  name: string | undefined,
  path: string | undefined,
  options: MarkOptions,
): Promise<void> {
  try {
    await choose(name, path, options);
  } catch (error) {
    // The system's own errors, such as a folder that cannot be written, name their paths.
    const isExplained = error instanceof Mistake || (error instanceof Error && "syscall" in error);
    throw isExplained ? new UsageError(inert(error.message.replace(/^E[A-Z]+: /, ""))) : error;
  }
}

async function choose(
  name: string | undefined,
  path: string | undefined,
  options: MarkOptions,
): Promise<void> {
  const isPreparing = options.init || options.check || options.gradescope !== undefined;
  if (isPreparing && path !== undefined)
    throw new UsageError("--init, --check and --gradescope take no class");
  if (options.from !== undefined && !options.init) throw new UsageError("--from goes with --init");
  if (options.init) return init(name ?? "assignment", options.from ?? "starter");
  if (name === undefined || (path === undefined && !isPreparing && !options.public)) {
    throw new UsageError(
      "mark needs an assignment and a class, as in: posn mark simon submissions.zip",
    );
  }
  const open = await openAssignment(name, loadOptionsOf(options), path);
  if (isPreparing) return prepare(open, options.gradescope);
  if (options.public) return (await import("./mark-own.ts")).markOwn(open, path ?? ".", options);
  const out = options.out ?? `${basename(resolve(path as string)).replace(/\.zip$/i, "")}-marks`;
  return (await import("./mark-class.ts")).markClass(open, path as string, out, options);
}

function loadOptionsOf(options: MarkOptions): LoadOptions {
  return {
    publicOnly: options.public,
    seed: options.seed,
    seconds: options.timeout,
    megabytes: options.memory,
  };
}

function init(folder: string, model: string): void {
  const source = folderOfAssignment(model);
  if (existsSync(folder) && readdirSync(folder).some((name) => !name.startsWith("."))) {
    throw new UsageError(`${folder} already has files in it; name a new folder for --init`);
  }
  cpSync(source, folder, { recursive: true });
  console.log(
    `Started an assignment in ${folder}. Edit ${join(folder, SETTINGS_FILE)} and its tests, then:`,
  );
  console.log(`  posn mark ${folder} --check\n  posn mark ${folder} CLASS`);
}

/** Checks the assignment, and writes its autograder to `zip` if that is given. */
async function prepare(open: OpenAssignment, zip: string | undefined): Promise<void> {
  const { title, problems, outOf, solution, deadlines } = open.assignment;
  await withPool(open, { frames: false }, (pool) => tryOut(open, pool));
  const tests = problems.flatMap((problem) => problem.tests);
  const secret = tests.filter((test) => test.secret).length;
  const counts = `${counted(problems.length, "problem")}, ${counted(outOf, "mark")}, ${counted(tests.length, "test")} (${secret} secret)`;
  console.log(
    `${inert(title)}: ${counts}${solution === undefined ? "" : "; the solution earns every mark"}`,
  );
  if (zip === undefined) return;
  if (!/\.zip$/i.test(zip))
    throw new UsageError(`--gradescope takes the name of a .zip file to write, not ${zip}`);
  const { autograderZip } = await import("../node/autograder.ts");
  writeWhole(zip, await autograderZip(open.source.contents));
  console.log(`Wrote ${zip}. Upload it under Configure Autograder.`);
  const last = deadlines?.late ?? deadlines?.due;
  if (last !== undefined && last < Date.now()) {
    console.error(
      `posn: the last deadline, ${new Date(last).toISOString()}, has passed, so a new submission will score 0`,
    );
  }
}
