/** `posn mark`: chooses among marking a class, trying one's own work, and preparing an assignment. */
import { basename, resolve } from "node:path";
import type { LoadOptions } from "../../marker/assignment/index.ts";
import { withoutZip } from "../../marker/file-names.ts";
import { Mistake } from "../../marker/mistake.ts";
import { UsageError } from "../exit.ts";
import { openAssignment } from "./assignment.ts";
import type { MarkOptions } from "./options.ts";
import { checkAssignment, startAssignment, writeAutograder } from "./prepare.ts";

export async function mark(
  name: string | undefined,
  path: string | undefined,
  more: readonly string[],
  options: MarkOptions,
): Promise<void> {
  try {
    if (options.site !== undefined) {
      const names = [name ?? [], path ?? [], more].flat();
      if (names.length === 0) throw new UsageError("--site needs one assignment or more");
      return await (await import("./handout.ts")).writeSite(names, options.site);
    }
    if (more.length > 0) throw new UsageError(`too many arguments for 'mark': ${more.join(" ")}`);
    await choose(name, path, options);
  } catch (error) {
    throw error instanceof Mistake ? new UsageError(error.message) : error;
  }
}

async function choose(
  name: string | undefined,
  path: string | undefined,
  options: MarkOptions,
): Promise<void> {
  const isPreparing =
    options.init || options.check || (options.gradescope ?? options.handout) !== undefined;
  if (isPreparing && path !== undefined)
    throw new UsageError("--init, --check, --handout and --gradescope take no class");
  if (options.from !== undefined && !options.init) throw new UsageError("--from goes with --init");
  if (options.init) return startAssignment(name ?? "assignment", options.from ?? "starter");
  if (name === undefined || (path === undefined && !isPreparing && !options.public)) {
    throw new UsageError(
      "mark needs an assignment and a class, as in: posn mark simon submissions.zip",
    );
  }
  const open = await openAssignment(name, loadOptionsOf(options), path);
  if (options.gradescope !== undefined) return writeAutograder(open, options.gradescope);
  if (options.handout !== undefined)
    return (await import("./handout.ts")).writeHandout(open, options.handout);
  if (options.check) return checkAssignment(open);
  if (options.public) return (await import("./own.ts")).markOwn(open, path ?? ".", options);
  const out = options.out ?? `${withoutZip(basename(resolve(path as string)))}-marks`;
  return (await import("./class.ts")).markClass(open, path as string, out, options);
}

function loadOptionsOf(options: MarkOptions): LoadOptions {
  return {
    publicOnly: options.public,
    seed: options.seed,
    seconds: options.timeout,
    megabytes: options.memory,
  };
}
