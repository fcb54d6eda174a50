/** Runs Racket text for a test, as `posn test` does. */
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { quietHost } from "../../src/node/host.ts";
import { execute, Loader } from "../../src/racket/engine/index.ts";
import { BuiltInLibraries } from "../../src/racket/library/libraries.ts";
import { positionOf } from "../../src/racket/values/span.ts";

export const libraries = new BuiltInLibraries();

/** `files` are other files beside the program, by name. */
export async function runRacket(
  source,
  {
    files = {},
    limits = {},
    seed = 1,
    coverage = false,
    compilesAll = false,
    playWorld,
    onStart,
  } = {},
) {
  const host = { ...quietHost(), playWorld };
  for (const [name, content] of Object.entries(files)) {
    host.files.write(host.files.resolve(".", name), Buffer.from(content));
  }
  const loader = new Loader(host.files, { libraries, coverage, compilesAll });
  const options = { host, seed, onStart, limits: { seconds: 50, ...limits } };
  const { report, run } = await execute(
    "test",
    loader,
    () => loader.parse("program.rkt", source),
    options,
  );
  const { error } = report;
  return {
    ...report,
    run,
    host,
    output: host.output(),
    /** The first line of the error's message. */
    message: error?.message.split("\n")[0],
    line: error?.span && positionOf(error.span).line,
  };
}

/** What `source` prints, followed by its error if it has one. */
export async function printed(source, options) {
  const { output, message } = await runRacket(source, options);
  return output + (message ?? "");
}

/** A memory limit that leaves out whatever earlier tests in this process still hold. */
export function withRoomFor(megabytes) {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  const { heapUsed, external } = process.memoryUsage();
  return { limits: { megabytes: megabytes + Math.ceil((heapUsed + external) / 2 ** 20) } };
}
