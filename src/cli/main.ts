/** The `posn` command. Each subcommand's code loads only when it runs. */

import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { Mistake } from "../marker/mistake.ts";
import { EXIT_USAGE, UsageError } from "./exit.ts";
import { withMarkOptions } from "./mark/options.ts";
import { languageOption, withProgramOptions } from "./options.ts";
import { complain } from "./terminal/terminal.ts";

const posn = new Command("posn")
  .description("Play the handouts' games, and run and test Racket coursework without Racket.")
  .version(manifest.version)
  .showHelpAfterError("Run `posn --help` to see the commands.")
  .exitOverride();

const servingCommand = (name: string): Command =>
  posn
    .command(name)
    .option("--port <number>", "the port to serve on (default: 8111, or any free one)")
    .option("--no-open", "print the address without opening a browser");

servingCommand("serve")
  .description("serve the site on this computer, and open it")
  .action(async (options) => (await import("./play/serve.ts")).serve("", options));

withProgramOptions(servingCommand("play"), { timeout: 10, memory: 512 })
  .description("open one game")
  .argument("<game>", "simon or invaders")
  .argument("[file]", "with --text, a Racket file that provides the immutable simple-simon")
  .option("--text", "play Simon in the terminal")
  .action(async (game, file, options) =>
    (await import("./play/play.ts")).play(game, file, options),
  );

withProgramOptions(posn.command("run"), { memory: 1024 })
  .description("run a Racket program: print its values, show its worlds, report its tests")
  .argument("<file>")
  .option("--no-open", "print a world's address without opening a browser")
  .option("--replay <file>", "watch a saved replay of the program's first world")
  .action(async (file, options) => (await import("./run/run.ts")).run(file, options));

withProgramOptions(posn.command("test"), { timeout: 10, memory: 512 })
  .description("run the tests of Racket files and folders, with no display")
  .argument("<paths...>")
  .option("--json", "write one line of JSON for each file")
  .option("--bugs", "plant bugs in the code, and show those that its tests miss")
  .option("--watch", "run them again whenever a file is saved")
  .action(async (paths, options) => (await import("./test/test.ts")).test(paths, options));

posn
  .command("test-worker", { hidden: true })
  .action(async () => (await import("./test/pool.ts")).serveTests());

withProgramOptions(posn.command("transcript"), { timeout: 10, memory: 512 })
  .description("check a file of pasted interactions against a module")
  .argument("<file>")
  .requiredOption("--against <module>", "a file, or a built-in module such as posn/simon")
  .option("--json", "write one line of JSON for each test")
  .action(async (file, options) =>
    (await import("./mark/transcript.ts")).transcript(file, options),
  );

posn
  .command("template")
  .description("write the templates for the data definitions in a file's comments")
  .argument("<file>")
  .argument("[type]", "just this type, and those that its template needs")
  .addOption(languageOption())
  .action(async (file, type, options) =>
    (await import("./recipe/template.ts")).template(file, type, options),
  );

withProgramOptions(posn.command("review"), { timeout: 10, memory: 512 })
  .description("list what the design recipe asks for and each file lacks")
  .argument("<paths...>")
  .option("--json", "write one line of JSON for each file")
  .action(async (paths, options) => (await import("./recipe/review.ts")).review(paths, options));

posn
  .command("format")
  .description("indent Racket files and folders as DrRacket does")
  .argument("<paths...>")
  .option("--check", "change nothing, and list the files that would change")
  .action(async (paths, options) => (await import("./editor/format.ts")).format(paths, options));

posn
  .command("lsp")
  .description("serve an editor, by the Language Server Protocol on standard input and output")
  .option("--stdio", "changes nothing; some editors pass it")
  .option("--clientProcessId <id>", "stop when this process does")
  .addOption(languageOption())
  .action(async (options) => (await import("./editor/lsp.ts")).lsp(options));

withProgramOptions(posn.command("repl"), { memory: 1024 })
  .description("evaluate Racket as you type it")
  .argument("[module]", "a file, or a built-in module such as posn/simon")
  .option("--no-open", "print a world's address without opening a browser")
  .action(async (module, options) => (await import("./run/repl.ts")).repl(module, options));

withProgramOptions(posn.command("step"), { memory: 1024 })
  .description("show a teaching-language program's evaluation, step by step")
  .argument("<file>")
  .option("--line <n>", "start at the first step that reaches this line")
  .option("--quiz", "ask for each step before showing it")
  .option("--json", "write one line of JSON for each step")
  .option("--no-open", "print a world's address without opening a browser")
  .action(async (file, options) => (await import("./step/step.ts")).step(file, options));

withMarkOptions(posn.command("mark"))
  .description("mark a class's submissions against an assignment")
  .argument("[assignment]", "a folder, or one of simon, trees, invaders and objectives")
  .argument("[class]", "a folder or a zip, with a folder for each submission")
  .argument("[more...]", "with --site: more assignments")
  .action(async (name, path, more, options) =>
    (await import("./mark/mark.ts")).mark(name, path, more, options),
  );

posn
  .command("mark-worker", { hidden: true })
  .action(async () => (await import("../node/marking-worker.ts")).serveMarking());

posn
  .command("mark-upload <root>", { hidden: true })
  .action(async (root) => (await import("./mark/own.ts")).markUpload(root));

const course = posn.command("course").description("run a course that students hand in to");
const courseCommands = async () => import("./course/course.ts");

course
  .command("init <folder>")
  .description("make a course: course.toml, roster.csv and assignments/")
  .option("--demo", "with assignments, placeholder students and their submissions")
  .action(async (folder, options) => (await courseCommands()).init(folder, options));

course
  .command("serve <folder>")
  .description("serve the course, until Ctrl-C")
  .option("--port <number>", "the port to serve on", "8112")
  .option("--host <address>", "the address to listen on", "127.0.0.1")
  .option("--no-open", "print the address without opening a browser")
  .action(async (folder, options) => (await courseCommands()).serve(folder, options));

course
  .command("token <folder> <ids...>")
  .description("print an access token for each person, for scripts")
  .action(async (folder, ids) => (await courseCommands()).token(folder, ids));

course
  .command("invite <folder> <ids...>")
  .description("print a link for each person, with which they choose a password")
  .option("--port <number>", "the port that the course is served on, if it has no url", "8112")
  .action(async (folder, ids, options) => (await courseCommands()).invite(folder, ids, options));

course
  .command("backup <folder> <file>")
  .description("write a zip of the whole course, even while it is served")
  .action(async (folder, file) => (await courseCommands()).backup(folder, file));

posn
  .command("submit")
  .description("hand in to a course, with the token in POSN_TOKEN, and print the results")
  .argument("<url>", "the course's address")
  .argument("<assignment>", "its name in the course")
  .argument("<folder>", "your work: a folder, a zip or one file")
  .option("--json", "write the submission as a line of JSON")
  .action(async (url, name, path, options) =>
    (await import("./course/submit.ts")).submit(url, name, path, options),
  );

for (const command of [...posn.commands, ...course.commands]) {
  const words = command.parent === course ? `course ${command.name()}` : command.name();
  command.showHelpAfterError(`Run \`posn ${words} --help\` to see its options.`);
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
  if (error.code !== "EPIPE") explain(error);
  process.exit();
});
// There is nowhere to tell of this.
process.stderr.on("error", () => {});

// With nothing left to do, this spares Node the time of taking its heap apart.
process.once("beforeExit", () => process.exit());

posn.parseAsync().catch(explain);

/** Ends the command with a message. Only a fault of posn's own gets a stack trace. */
function explain(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
    return;
  }
  const isFromSystem = error instanceof Error && "syscall" in error;
  if (!(isFromSystem || error instanceof UsageError || error instanceof Mistake)) throw error;
  // The system's own errors, such as a full disk, give their cause and their path after a code.
  complain(isFromSystem ? error.message.replace(/^E[A-Z]+: /, "") : error.message);
  process.exitCode = EXIT_USAGE;
}
