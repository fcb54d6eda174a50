/** Tests written in Racket: each check or test case at the top level of a file is one. */

import type { Files } from "../../racket/engine/host.ts";
import { type Libraries, Loader, type Program, type Report } from "../../racket/engine/index.ts";
import { Session, TestLog } from "../../racket/engine/machine.ts";
import { type Datum, encodeUtf8, stringIn, textOf } from "../../racket/engine/text.ts";
import {
  type Exports,
  keywordOf,
  type Module,
  modulesOf,
  nodesOf,
  type Statement,
} from "../../racket/engine/tree.ts";
import { findingOf, refusalOf } from "../finding.ts";
import { nameOf } from "../folder.ts";
import { type Finding, located } from "../marks.ts";
import { Mistake } from "../mistake.ts";
import { watch } from "../problems/watch.ts";
import type { Subject } from "../subject.ts";
import type { WrittenTest } from "./index.ts";
import { namesReached } from "./reach.ts";
import { REPLACE_LIBRARY } from "./replace-in.ts";
import { Submitted } from "./stand-in.ts";

const LIBRARY = "posn/submission";
const STAND_IN = `#lang racket/base (require ${LIBRARY}) (provide (all-from-out ${LIBRARY}))`;
const LONGEST_NAME = 100;

/** A loader of `files`, in which any file named like `file` is the student's, and provides `standIn`. */
export function testLoader(
  files: Files,
  libraries: Libraries,
  file: string,
  standIn: Exports,
): Loader {
  const isSubmitted = (path: string): boolean => nameOf(path) === nameOf(file);
  const withSubmission: Files = Object.assign(Object.create(files), {
    kind: (path: string) => (isSubmitted(path) ? "file" : files.kind(path)),
    read: (path: string) => (isSubmitted(path) ? encodeUtf8(STAND_IN) : files.read(path)),
  });
  const own = new Map([
    [LIBRARY, standIn],
    ["posn/replace", REPLACE_LIBRARY],
  ]);
  return new Loader(withSubmission, {
    libraries: {
      find: (name) => own.get(name) ?? libraries.find(name),
      homesOf: (name) => libraries.homesOf(name),
    },
  });
}

/** The tests in the file at `path`. Its definitions run afresh before each of them. */
export function racketTests(path: string, loader: Loader): WrittenTest[] {
  const { module, forms } = open(path, loader);
  const { statements, scope } = module;
  const isTest = ({ kind }: Statement): boolean => kind === "evaluate" || kind === "test";
  const definitions = { scope, statements: statements.filter((each) => !isTest(each)) };
  return statements.filter(isTest).map((statement) => {
    const form = forms.findLast(({ span }) => span.start <= statement.span.start) as Datum;
    const modules = [definitions, { scope, statements: [statement] }];
    return {
      name: nameOfTest(form),
      run: (subject) => runTest(subject, modules, loader),
      uses: () => namesReached(statement, module),
    };
  });
}

function open(path: string, loader: Loader): Program {
  let program: Program;
  try {
    program = loader.open(path);
  } catch (thrown) {
    const finding = refusalOf(thrown);
    const advice = "A name that students define must be listed in the problem's `provides`.";
    const isUnbound = /unbound identifier|is not defined$/.test(finding.message);
    throw new Mistake(
      [located(finding), ...(isUnbound ? [advice] : (finding.details ?? []))].join("\n  "),
    );
  }
  // These would otherwise fail a test only when it runs, and for every student.
  for (const node of modulesOf(program.module).flatMap(nodesOf)) {
    if (node.kind !== "failure") continue;
    const { message } = node.problem;
    throw new Mistake(located(findingOf({ message, span: node.span })));
  }
  return program;
}

function nameOfTest(form: Datum): string {
  const keyword = keywordOf(form);
  if (form.kind !== "list" || !/^(check|test-(?!suite))/.test(keyword)) {
    const message = "a test file holds definitions, checks and test cases; put this in a test-case";
    throw new Mistake(located(findingOf({ message, span: form.span })));
  }
  const title = keyword.startsWith("test-") ? stringIn(form.items[1]) : undefined;
  const name = title ?? textOf(form.span).replace(/\s+/g, " ");
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 3)}...` : name;
}

async function runTest(
  subject: Subject,
  modules: readonly Module[],
  loader: Loader,
): Promise<Finding | undefined> {
  const run = subject.newRun();
  const unloadable = subject.ending(await run.load());
  if (unloadable) return unloadable;
  const submitted = run.machine.state(Submitted);
  submitted.module = subject.program.module;
  submitted.aliases = subject.aliases;
  // Record failures directly, so that a submission cannot hide one by turning rackunit's log off.
  const log = run.machine.state(TestLog);
  const session = run.machine.state(Session);
  session.setting = { collect: ({ failure }) => log.record(failure), ...session.setting };
  const withSighting = watch(run, subject);
  const report = await run.include(modules, loader);
  const failure = subject.ending(report) ?? firstFailure(report, subject);
  if (failure === undefined) return undefined;
  return withSighting({
    ...failure,
    details: [...submitted.history(), ...(failure.details ?? [])],
  });
}

function firstFailure({ tests, failures: [first] }: Report, subject: Subject): Finding | undefined {
  if (first === undefined) return tests > 0 ? undefined : { message: "the test made no check" };
  // The test's name is shown beside this, so it need not be in it.
  const message = first.message.replace(/ in ".*"/, "");
  // All that `fail` has to say is in the words that it was given.
  const [reason = "the test failed", ...details] = first.details ?? [];
  const told = message === "fail failed" ? { message: reason, details } : { message };
  return subject.finding(first.cause ?? { ...first, ...told });
}
