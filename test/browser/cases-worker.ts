/** Runs recorded cases in a browser's worker, on the workspace's host and under its limits. */
import { execute, Loader } from "../../src/racket/engine/index.ts";
import { BuiltInLibraries } from "../../src/racket/library/libraries.ts";
import { LIMITS, quietHost } from "../../src/web/workspace/worker/host.ts";
import { verdictOf } from "../../src/web/workspace/worker/showing.ts";

const libraries = new BuiltInLibraries();

async function resultOf({ source, files = {} }) {
  let output = "";
  const others = Object.entries(files).map(([path, content]) => ({ path, content }));
  const host = { ...quietHost(others), write: (text) => (output += text) };
  const loader = new Loader(host.files, { libraries, coverage: true });
  const options = { host, seed: 1, limits: LIMITS };
  const { report } = await execute(
    "test",
    loader,
    () => loader.parse("program.rkt", source),
    options,
  );
  const { status, tests, failures, violations, error } = verdictOf(report);
  return {
    status,
    tests,
    failures: failures.map(({ message }) => message),
    violations,
    error,
    output,
    message: error?.message.split("\n")[0],
    line: error?.place?.line,
  };
}

addEventListener("message", async ({ data: cases }) => {
  const results = [];
  for (const each of cases) results.push(await resultOf(each));
  postMessage(results);
});
