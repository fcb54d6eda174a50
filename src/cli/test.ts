/** `posn test`: the tests of files and folders, with no display. */
import { counted } from "./diagnostics.ts";
import { EXIT_FAILED, EXIT_USAGE, UsageError } from "./exit.ts";
import { isProgram, programsAt } from "./paths.ts";
import { inert } from "./terminal.ts";
import { type FileResult, type TestOptions, testFile } from "./test-file.ts";

export async function test(paths: readonly string[], options: TestOptions): Promise<void> {
  const results = await testAll(paths, options);
  if (options.watch) await watch(paths, options, results);
}

async function testAll(paths: readonly string[], options: TestOptions): Promise<FileResult[]> {
  const results: FileResult[] = [];
  let isAllReadable = true;
  /** One path that cannot be read does not keep the others from being tested. */
  const orComplain = async (action: () => Promise<void>): Promise<void> => {
    try {
      await action();
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      console.error(`posn: ${inert(error.message)}`);
      isAllReadable = false;
    }
  };
  for (const path of paths) {
    await orComplain(async () => {
      for (const file of programsAt(path)) {
        await orComplain(async () => {
          const result = await testFile(file, options);
          process.stdout.write(result.text);
          results.push({ ...result, text: "" });
        });
      }
    });
  }
  if (results.length > 1 && !options.json) console.log(`\n${total(results)}`);
  const status = results.every(({ passed }) => passed) ? 0 : EXIT_FAILED;
  process.exitCode = isAllReadable ? status : EXIT_USAGE;
  return results;
}

function total(results: readonly FileResult[]): string {
  const passed = results.filter((result) => result.passed).length;
  const tests = results.reduce((sum, result) => sum + result.tests, 0);
  const failed = results.reduce((sum, result) => sum + result.failed, 0);
  return `${passed} of ${counted(results.length, "file")} passed; ${tests - failed} of ${counted(tests, "test")} passed`;
}

/** Editors save in several steps, so a run waits this many milliseconds after the last change. */
const SETTLING_TIME = 60;

async function watch(
  paths: readonly string[],
  options: TestOptions,
  first: readonly FileResult[],
): Promise<void> {
  const { watch: watchFiles } = await import("chokidar");
  const used = (results: readonly FileResult[]): string[] =>
    results.flatMap((result) => result.paths);
  const announce = (): void => console.error("\nWatching for changes. Press Ctrl-C to stop.");
  const watcher = watchFiles([...paths, ...used(first)], {
    ignoreInitial: true,
    ignored: /[/\\](\.git|node_modules)$/,
  });
  let running = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const rerun = async (): Promise<void> => {
    if (process.stdout.isTTY && !options.json) console.clear();
    watcher.add(used(await testAll(paths, options)));
    announce();
  };
  watcher.on("ready", announce).on("all", (_event, path) => {
    if (!isProgram(path) && !paths.includes(path)) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      running = running.then(rerun);
    }, SETTLING_TIME);
  });
}
