import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { descriptionHtml, summaryOf } from "../../src/marker/handout/description.ts";
import { readHandout } from "../../src/marker/handout/file.ts";
import { handoutOf } from "../../src/marker/handout/index.ts";
import { assignmentOf, edited, filesIn, folderOf, mark } from "./marking.ts";

const BASE = filesIn("assignments/starter");
const SOLUTION = BASE["solution/lists.rkt"];
const SECRET = BASE["secret/sum.rkt"];
const model = (body) => `#lang racket\n(provide sum)\n(define (sum numbers) ${body})`;

const FULL = {
  ...BASE,
  "assignment.toml": `${edited(
    BASE["assignment.toml"],
    'secret = "secret/sum.rkt"',
    `secret = "secret/sum.rkt" # the trap is zero
release = "tokens.rkt"
weights = { "the sum of three numbers" = 2, "the sum of no numbers is 0" = 3, "tokens.rkt" = 4 }
drop = ["negative numbers and fractions count too"]`,
  )}
[[problem]]
id = "bugs"
kind = "bugs"
file = "lists.rkt"
marks = 2
provides = "sum"
right = "right.rkt"
wrong = "wrong.rkt"

[[problem]]
id = "unseen"
file = "lists.rkt"
marks = 1
provides = "sum"
secret = "tokens.rkt"

[deadlines]
due = 2030-05-16T11:59:00-04:00

[extensions]
"student-7" = { due = 2030-05-18T11:59:00-04:00 }
`,
  "tokens.rkt": `#lang racket (require rackunit "lists.rkt" "cases.rkt")
(test-case "a long list" (check-equal? (sum LONG) 4950))`,
  "cases.rkt": "#lang racket (provide LONG) (define LONG (range 100))",
  "right.rkt": '#lang racket (require "core.rkt") (provide sum)',
  "core.rkt": model("(apply + numbers)"),
  "wrong.rkt": model("(apply * numbers)"),
  "notes-for-markers.txt": "Be kind.",
};

const bytesOf = (files) => handoutOf("a1", folderOf(files));
const textsOf = (bytes) =>
  Object.fromEntries([...readHandout(bytes).contents].map(([path, it]) => [path, strFromU8(it)]));
const requiring = (path) => ({
  "public/sum.rkt": edited(
    FULL["public/sum.rkt"],
    '"lists.rkt"',
    `"lists.rkt" (only-in "${path}")`,
  ),
});
const saying = (text) => ({ "description.md": text });

describe("a handout", () => {
  test("holds the description, its picture, the starter and the public tests", () => {
    expect(Object.keys(textsOf(bytesOf(FULL)))).toEqual([
      "assignment.toml",
      "description.md",
      "list.svg",
      "public/sum.rkt",
      "starter/lists.rkt",
    ]);
  });

  test("has settings that name nothing hidden, and nobody's extension", () => {
    const toml = textsOf(bytesOf(FULL))["assignment.toml"];
    expect(toml).not.toMatch(
      /secret|trap|tokens|no numbers|fractions|right|wrong|student-7|solution/,
    );
    const { problems, deadlines } = assignmentOf(textsOf(bytesOf(FULL)), { publicOnly: true });
    expect(problems[0].tests).toMatchObject([{ name: "the sum of three numbers", weight: 2 }]);
    expect(deadlines.due).toBe(Date.parse("2030-05-16T11:59:00-04:00"));
  });

  test("marks work as the assignment's public tests do", async () => {
    const assignment = assignmentOf(textsOf(bytesOf(FULL)), { publicOnly: true });
    const passed = async (text) =>
      (await mark(assignment, { "lists.rkt": text })).problems[0].tests.map((it) => it.passed);
    expect(await passed(SOLUTION)).toEqual([true]);
    expect(await passed(BASE["starter/lists.rkt"])).toEqual([false]);
  });

  test("takes a helper that public and hidden tests share", () => {
    expect(textsOf(bytesOf({ ...FULL, ...requiring("../cases.rkt") }))).toHaveProperty([
      "cases.rkt",
    ]);
  });

  test("lets a test require the solution's file, which stands for the student's", () => {
    const tests = edited(BASE["public/sum.rkt"], '"lists.rkt"', '"../solution/lists.rkt"');
    const texts = textsOf(bytesOf({ ...FULL, "public/sum.rkt": tests }));
    expect(Object.values(texts).join()).not.toContain("(rest numbers)");
  });

  test("takes a library that the starter gives, though the solution has it too", () => {
    const library = "#lang racket (provide double) (define (double number) (* 2 number))";
    const files = { ...FULL, "starter/lib.rkt": library, "solution/lib.rkt": library };
    expect(textsOf(bytesOf(files))["starter/lib.rkt"]).toBe(library);
  });

  test("leaves out an editor's backup in the starter", () => {
    const files = { ...FULL, "starter/lists.rkt~": SOLUTION, "starter/lists.bak": SOLUTION };
    expect(bytesOf(files)).toEqual(bytesOf(FULL));
  });

  test.each([
    [requiring("../secret/sum.rkt"), "tests need secret/sum.rkt, which is a secret test"],
    [requiring("../tokens.rkt"), "tokens.rkt, which is a release test"],
    [requiring("../RIGHT.rkt"), "right.rkt, which is a right program"],
    [requiring("../wrong.rkt"), "wrong.rkt, which is a wrong program"],
    [requiring("../core.rkt"), "core.rkt, which is part of a right program"],
    [
      { ...requiring("../help.rkt"), "help.rkt": '#lang racket (require "wrong.rkt")' },
      "wrong.rkt, which is a wrong program",
    ],
    [
      { ...requiring("../solution/more.rkt"), "solution/more.rkt": model("0") },
      "solution/more.rkt, which is the solution",
    ],
    [saying("![](solution/lists.rkt)"), "shows solution/lists.rkt, which is the solution"],
    [saying("[a][b]\n\n[b]: public/../Secret/%73um.rkt?x#y"), "secret/sum.rkt, which is a secret"],
    [saying("[a](cases.rkt)"), "cases.rkt, which only hidden files use"],
    [saying("[a](assignment.toml)"), "assignment.toml, which is the settings"],
    [saying("[a](secret)"), "secret, which is no file"],
    [saying("![](/etc/passwd) ![](../a2/x.png)"), "../a2/x.png, which is no file"],
    [{ ...saying("[a](secret/old.rkt)"), "secret/old.rkt": "1" }, "in a folder of hidden files"],
    [{ ...saying("[a](all.tgz)"), "all.tgz": "1" }, "is packed"],
    [saying(`Try:\n\n~~~\n${SOLUTION}~~~`), "holds a copy of solution/lists.rkt"],
    [{ "list.svg": SECRET }, "list.svg, which holds a copy of secret/sum.rkt"],
    [{ "starter/lists.rkt": SOLUTION }, "holds a copy of solution/lists.rkt"],
    [
      {
        "starter/a.rkt": SOLUTION.replace(/;;.*/g, "")
          .replace("bsl", "isl")
          .replaceAll("\n", "\r\n"),
      },
      "starter/a.rkt, which holds a copy of solution/lists.rkt",
    ],
    ...[`\ufeff${SOLUTION}`, SOLUTION]
      .flatMap((text) => [Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()])
      .map((wide) => [{ "starter/a.txt": wide }, "holds a copy of solution/lists.rkt"]),
    [
      {
        "solution/lists.rkt": `${SOLUTION}"é"`,
        "starter/a.txt": Buffer.from(`${SOLUTION}"é"`, "latin1"),
      },
      "holds a copy of solution/lists.rkt",
    ],
    [{ "starter/a.rkt": FULL["wrong.rkt"] }, "holds a copy of wrong.rkt"],
    [{ "starter/old.toml": FULL["assignment.toml"] }, "holds a copy of assignment.toml"],
    [
      { "starter/lists.rkt": '#lang racket (require "../solution/lists.rkt")' },
      "requires solution/lists.rkt, which is not in the starter",
    ],
    [
      {
        "assignment.toml": edited(FULL["assignment.toml"], '"right.rkt"', '"starter/r.rkt"'),
        "starter/r.rkt": model("(foldl + 0 numbers)"),
      },
      "the starter has starter/r.rkt, which is a right program",
    ],
  ])("is refused if it would give something away: %#", (change, message) => {
    expect(() => bytesOf({ ...FULL, ...change })).toThrow(message);
  });
});

describe("a handout's file", () => {
  const entries = unzipSync(bytesOf(BASE));

  test("may be unpacked, and zipped again in a folder", () => {
    const within = Object.entries(entries).map(([path, bytes]) => [`a1 (2)/${path}`, bytes]);
    const again = zipSync({ ...Object.fromEntries(within), "__MACOSX/._a1": strToU8("x") });
    expect(readHandout(again)).toEqual(readHandout(bytesOf(BASE)));
  });

  test("is an ordinary zip once it holds other work", () => {
    expect(readHandout(zipSync({ ...entries, "mine.rkt": strToU8("1") }))).toBeUndefined();
    expect(readHandout(strToU8("#lang racket"))).toBeUndefined();
  });

  test("is refused if it is newer or damaged", () => {
    const newer = zipSync({ ...entries, "posn-handout.json": strToU8('{"version": 2}') });
    expect(() => readHandout(newer)).toThrow("needs a newer posn");
    const { "list.svg": _, ...rest } = entries;
    expect(() => readHandout(zipSync(rest))).toThrow("is a damaged handout");
  });
});

describe("a description", () => {
  const html = (text) => descriptionHtml(text, ({ path }) => ({ "data-path": path }));

  test("keeps its text as text", () => {
    expect(html('<script>alert(1)</script> <img src=x onerror="a()">')).not.toMatch(
      /<(script|img)/,
    );
    expect(html("[a](javascript:alert(1)) [b](#program=x)")).not.toContain("href");
    expect(html('![a](<x" onerror="a.png>)')).toContain('data-path="x&quot; onerror=&quot;a.png"');
  });

  test("has its headings under the page's, and opens other sites apart", () => {
    expect(html("## A\n#### B")).toBe("<h3>A</h3>\n<h4>B</h4>\n");
    expect(html("[a](https://example.com)")).toContain('target="_blank" rel="noreferrer"');
  });

  test("is summed up by its first paragraph", () => {
    expect(summaryOf("# A\n\n![b](c.png)\n\nWrite *the*\n`sum`.\n\nMore.")).toBe("Write the sum.");
  });
});
