/** Problems that ask for a data definition, or for the template that follows from one. */
import type { Diagnostic } from "../../racket/engine/index.ts";
import { positionOf, type RichSource } from "../../racket/engine/text.ts";
import {
  DEMANDS,
  type Found,
  findDefinition,
  findTemplate,
  shareOf,
  templatesIn,
  type Wanted,
} from "../../recipe/judge/index.ts";
import { writingIn } from "../../recipe/writing.ts";
import { findingOf } from "../finding.ts";
import { type Evidence, type Finding, located, type TestResult } from "../marks.ts";

type Flags = Set<string>;

/** Marks for the values that the definition rightly admits and refuses. */
export function tryDefinition(source: RichSource, wanted: Wanted, flags: Flags): Evidence {
  const found = findDefinition(writingIn(source), wanted);
  if (found === undefined) return undefinedIn(source, wanted);
  if (found.kind === "unread") return inDoubt(found, flags);
  const { heading, admitted, refused } = found;
  const { title, span } = heading;
  const tests = [
    verdict(
      `${title} admits the values that it should`,
      found,
      wanted.admits,
      admitted,
      "is left out",
    ),
    verdict(`${title} admits no others`, found, wanted.refuses, refused, `counts as ${title}`),
  ].slice(0, refused.length > 0 ? 2 : 1);
  const evidence = { share: shareOf(found), tests, findings: takenAs(found, wanted) };
  const open = [...admitted, ...refused].indexOf(undefined);
  if (open === -1) return evidence;
  const message = `it is not clear whether ${title} admits ${[...wanted.admits, ...wanted.refuses][open]}`;
  const hint = "Give each name that it uses a data definition too.";
  const failed = tests.filter(({ passed }) => !passed);
  return inDoubt({ message, span, hint }, flags, { ...evidence, tests: failed });
}

/** Marks for the share of the design recipe's demands that the template meets. */
export function tryTemplate(source: RichSource, wanted: Wanted, flags: Flags): Evidence {
  const writing = writingIn(source);
  const found = findDefinition(writing, wanted);
  if (found === undefined) return undefinedIn(source, wanted);
  if (found.kind === "unread") {
    return templatesIn(writing).length > 0
      ? inDoubt(found, flags)
      : lacking("there is a template", { file: source.name, message: "the file has no template" });
  }
  const { title, span } = found.heading;
  const leftOut = wanted.admits[found.admitted.indexOf(false)];
  if (leftOut !== undefined)
    return lacking(
      `${title} is defined`,
      findingOf({ message: `${title} leaves out ${leftOut}`, span }),
    );
  const template = findTemplate(writing, found.definitions, found.heading);
  if (template === undefined) {
    const hint =
      "A template is a function with dots in it. Put the name of the data in its name or its signature.";
    return lacking(
      "there is a template",
      findingOf({ message: `${title} has no template`, span, hint }),
    );
  }
  const { draft, faults, doubt, share } = template;
  if (doubt !== undefined)
    return inDoubt(
      { message: `${draft.name} cannot be checked: ${doubt}`, span: draft.span },
      flags,
    );
  const tests = [...faults].map(([demand, message]) =>
    test(
      DEMANDS[demand],
      message === undefined ? undefined : findingOf({ message, span: draft.span }),
    ),
  );
  return {
    share,
    tests: [test(`${draft.name} is the template for ${title}`), ...tests],
    findings: [],
  };
}

function verdict(
  name: string,
  { heading: { span } }: Found,
  values: readonly string[],
  answers: Found["admitted"],
  fault: string,
): TestResult {
  const wrong = values[answers.indexOf(false)];
  return test(
    name,
    wrong === undefined ? undefined : findingOf({ message: `${wrong} ${fault}`, span }),
  );
}

function takenAs({ heading }: Found, { name }: Wanted): Finding[] {
  if (heading.names.some((each) => name.includes(each))) return [];
  const { line } = positionOf(heading.span);
  return [{ message: `${heading.title}, on line ${line}, was marked as ${name[0]}` }];
}

function undefinedIn({ name: file }: RichSource, { name: [name] }: Wanted): Evidence {
  const details = [`A data definition is a comment that starts like "A ${name} is one of:".`];
  return lacking(`${name} is defined`, {
    file,
    message: `there is no data definition of ${name}`,
    details,
  });
}

function lacking(name: string, failure: Finding): Evidence {
  return { share: 0, tests: [test(name, failure)], findings: [] };
}

/** An answer that posn cannot read keeps its marks, and is flagged for a person. */
function inDoubt(
  doubt: Diagnostic,
  flags: Flags,
  { share, tests, findings }: Evidence = { share: 1, tests: [], findings: [] },
): Evidence {
  const finding = findingOf(doubt);
  flags.add(located(finding));
  return {
    share,
    tests: [...tests, test("posn can read it", { ...finding, undecided: true })],
    findings,
  };
}

function test(name: string, failure?: Finding): TestResult {
  return { name, secret: false, passed: failure === undefined, failure };
}
