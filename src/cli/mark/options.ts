/** The options of `posn mark`. */
import { type Command, InvalidArgumentError, Option } from "commander";
import type { DateOrder } from "../../marker/late/dates.ts";
import { parsePositive, parseSeed } from "../options.ts";

export interface MarkOptions {
  readonly out?: string;
  readonly json?: boolean;
  readonly times?: string;
  readonly dates?: DateOrder;
  readonly roster?: string;
  readonly matches?: string;
  readonly gradebook?: string;
  readonly column?: string;
  readonly scale?: boolean;
  readonly byHand?: boolean;
  readonly importComments?: string;
  readonly handMarks?: string;
  readonly marker?: string;
  readonly public?: boolean;
  readonly check?: boolean;
  readonly init?: boolean;
  readonly from?: string;
  readonly gradescope?: string;
  readonly handout?: string;
  readonly site?: string;
  readonly jobs?: number;
  readonly seed?: number;
  readonly timeout?: number;
  readonly memory?: number;
}

const FOR_A_CLASS = [
  "out",
  "times",
  "dates",
  "roster",
  "matches",
  "gradebook",
  "column",
  "scale",
  "byHand",
  "importComments",
  "handMarks",
  "marker",
];
const NOT_FOR_STUDENTS = [
  "public",
  "json",
  "check",
  "init",
  "gradescope",
  "seed",
  "timeout",
  "memory",
];

export function withMarkOptions(command: Command): Command {
  const mode = (flags: string, description: string, others: string[]): Option =>
    new Option(flags, description).conflicts([...FOR_A_CLASS, ...others]);
  return command
    .option("--out <folder>", "where the results go (default: CLASS-marks)")
    .option("--json", "write one line of JSON for each submission")
    .option("--times <file>", "when each was handed in: a CSV file, or Gradescope's metadata")
    .addOption(
      new Option("--dates <order>", "how to read a date like 05/06/2030").choices(["dmy", "mdy"]),
    )
    .option("--roster <file>", "who is enrolled: a CSV file, or an LMS's gradebook")
    .option("--matches <file>", "whose the doubtful submissions are (default: in the results)")
    .option("--gradebook <file>", "an LMS's export, to write back as gradebook.csv with the marks")
    .option("--column <heading>", "with --gradebook: the column that takes the marks")
    .option("--scale", "with --gradebook: convert the marks to what the column is out of")
    .option("--no-scale", "with --gradebook: write the marks as they are")
    .addOption(new Option("--by-hand", "then open a page for marking by hand").conflicts("json"))
    .option("--import-comments <class>", "take the ;;> lines from a marker's copy of the class")
    .option("--hand-marks <folder>", "where hand marks are kept (default: ASSIGNMENT-hand-marks)")
    .option("--marker <name>", "who is marking by hand (default: your user name)")
    .option("--jobs <n>", "mark this many at once (default: one for each core)", parseJobs)
    .option("--seed <n>", "use this seed instead of the assignment's", parseSeed)
    .option("--timeout <seconds>", "use this limit for each test instead", parsePositive)
    .option("--memory <MB>", "use this limit for each test instead", parsePositive)
    .addOption(mode("--public", "run the public tests on one student's own folder", []))
    .addOption(mode("--check", "only check the assignment", ["public", "json"]))
    .addOption(
      mode("--init", "start an assignment in a new folder", [
        "public",
        "json",
        "check",
        "gradescope",
      ]),
    )
    .addOption(
      mode("--handout <file>", "write the students' part as one zip", [
        ...NOT_FOR_STUDENTS,
        "site",
      ]),
    )
    .addOption(
      mode(
        "--site <folder>",
        "write a site with the students' part of each assignment named",
        NOT_FOR_STUDENTS,
      ),
    )
    .option("--from <assignment>", "with --init: start from a copy of this one")
    .addOption(
      mode("--gradescope <zip>", "write an autograder for Gradescope", [
        "public",
        "json",
        "seed",
        "timeout",
        "memory",
      ]),
    );
}

function parseJobs(text: string): number {
  if (/^[1-9]\d{0,2}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be an integer from 1 to 999.");
}
