import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { builtIn, edited, filesIn, mark, markProblem, verdictOf } from "./marking.ts";

const objectives = builtIn("objectives");
const STARTER = filesIn("assignments/objectives/starter");
const SOLUTION = filesIn("assignments/objectives/solution");

async function verdictsOn(files) {
  const { problems, flags } = await mark(objectives, files);
  expect([...flags, ...problems.flatMap((each) => each.flags)]).toEqual([]);
  return problems.map((each) => [each.id, verdictOf(each)]);
}

test("each of the 25 objectives has an exercise, and each exercise a starter", () => {
  const covered = new Set(objectives.problems.flatMap((problem) => problem.objectives));
  expect([covered.size, objectives.objectives.length]).toEqual([25, 25]);
  expect(Object.keys(STARTER).sort()).toEqual(
    [...new Set(objectives.problems.map(({ file }) => file))].sort(),
  );
});

test("the docs map each objective to its exercise", () => {
  const docs = readFileSync("docs/handouts.md", "utf8");
  for (const { file, objectives: numbers } of objectives.problems) {
    for (const at of numbers)
      expect(docs).toContain(`| ${at}. ${objectives.objectives[at - 1]} | \`${file}\``);
  }
});

test("the solution earns every mark", async () => {
  expect((await verdictsOn(SOLUTION)).filter(([, verdict]) => verdict !== "full")).toEqual([]);
});

test("the starter finishes no problem, and empty files earn nothing", async () => {
  expect((await verdictsOn(STARTER)).filter(([, verdict]) => verdict === "full")).toEqual([]);
  const empty = Object.fromEntries(
    Object.entries(STARTER).map(([path, text]) => [path, text.split("\n")[0]]),
  );
  expect((await verdictsOn(empty)).filter(([, verdict]) => verdict !== "zero")).toEqual([]);
});

test.each([
  ["mixed-meaning", "MEANING 'b", "MEANING 'a"],
  ["mixed-data", "- 'offline", "- Symbol"],
  ["mixed-examples", "REPORT-2 'offline", "REPORT-2 7"],
  ["cons-cells", `(cons "a" (cons "b" (cons "c" '())))`, '(list "a" "b" "c")'],
  ["first-and-rest", "ANSWER-1 3", "ANSWER-1 (first DIGITS)"],
  ["list-definition", "(cons String Playlist)", "(cons String String)"],
  ["list-template", "(rainfall-template (rest days))", "(rest days)"],
  ["non-empty-template", "(empty? (rest names))", "(empty? names)"],
  ["list-function", "(zero? (first days))", "(< (first days) 1)"],
  ["list-to-list", "(min ", "(max "],
  ["mixed-function", "(sub1 mail)", "mail"],
  ["book-template", "(book-pages book)", ""],
  ["shelf-template", "(book-template (first shelf))", "(first shelf)"],
  ["leg-template", "(walk-minutes leg)", "(drive-riders leg)"],
  ["journey-template", "(journey-template (rest legs))", "(leg-template (rest legs))"],
  ["compound-function", "(+ 4 ", "(+ 0 "],
  ["compound-design", "(<= ", "(< "],
  ["compound-recipe", ";; Lists the titles of the books with at most `most` pages.\n", ""],
  ["steps-of-a-call", "(+ 8 (* 3 3))", "(+ (* 2 4) 9)"],
  ["steps-of-recursion", "(add1 (size '()))\n", ""],
  ["alternating-or-not", "BASKET #false", "BASKET #true"],
  ["alternating-definition", "(cons Number Route)", "(cons Number Onward)"],
  ["alternating-template", "(onward-template (rest route))", "(route-template (rest route))"],
  ["alternating-template", "(route-template (rest onward))", "(onward-template (rest onward))"],
  ["tree-definition", "Tournament Tournament", "String Tournament"],
  ["tree-template", "(river-template (fork-right river))", "(fork-right river)"],
  ["tree-function", "(max ", "(+ "],
  ["rackunit-tests", "(check-equal? (fare 17) 2)", ""],
  ["expose-the-bug", "(check-equal? (longest-streak '(#t #f #t #t)) 2)", ""],
  ["mend-the-bug", "[(empty? games) (max current best)]", "[(empty? games) current]"],
])("%s loses marks when %j becomes %j", async (id, right, wrong) => {
  const { file } = objectives.problems.find((problem) => problem.id === id);
  const files = { ...SOLUTION, [file]: edited(SOLUTION[file], right, wrong) };
  expect(verdictOf(await markProblem(objectives, id, files))).not.toBe("full");
});
