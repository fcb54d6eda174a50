/** Tests one file. */
import { quietHost } from "../node/host.ts";
import { execute, Loader } from "../racket/engine/index.ts";
import { BuiltInLibraries } from "../racket/library/libraries.ts";
import { FileError } from "../racket/runtime/host.ts";
import { quietLimitsOf } from "./limits.ts";
import { type FileResult, resultOf, type TestJob } from "./test-result.ts";
import { cannotRead } from "./unreadable.ts";

const libraries = new BuiltInLibraries();

export async function testFile(job: TestJob): Promise<FileResult> {
  const { file, options } = job;
  const host = quietHost();
  const loader = new Loader(host.files, { language: options.lang, libraries });
  const settings = { host, limits: quietLimitsOf(options), seed: options.seed };
  try {
    const { report } = await execute("test", loader, () => loader.open(file), settings);
    const output = options.json ? host.output() : host.output() + host.errorOutput();
    return { ...resultOf(job, report, output), paths: [...loader.paths] };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { kind: "unreadable", message: cannotRead(file, error) };
  }
}
