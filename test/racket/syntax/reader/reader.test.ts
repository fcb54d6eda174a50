import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BALANCED, balanceAfter } from "../../../../src/racket/syntax/reader/balance.ts";
import {
  isUnfinished,
  readAll,
  readOne,
  tokensOf,
} from "../../../../src/racket/syntax/reader/index.ts";
import { textOf } from "../../../../src/racket/values/span.ts";
import { complaintOf, read, written } from "./reading.ts";

const recorded: {
  data: { text: string; written: string }[];
  errors: { text: string; message: string; line: number; column: number }[];
} = JSON.parse(readFileSync(new URL("recorded.json", import.meta.url), "utf8"));

describe("as recorded from Racket 8.7", () => {
  test.each(recorded.data)("$text is read as $written", (each) => {
    expect(written(read(each.text))).toBe(each.written);
  });

  test.each(recorded.errors)("$text is refused in Racket's words", ({ text, message, ...at }) => {
    expect(complaintOf(() => read(text))).toMatchObject({
      message: `read-syntax: ${message}`,
      ...at,
    });
  });
});

test("the teaching languages read decimals as exact, and have no dots", () => {
  expect(written(read("0.1 1e2 #i0.5", true))).toBe("1/10 100 0.5");
  expect(complaintOf(() => read("'(1 . 2)", true))?.message).toMatch("illegal use of `.`");
});

test("a language without quasiquotation refuses the comma", () => {
  const options = { teaching: true, refusesQuasiquote: true };
  expect(complaintOf(() => readAll({ name: "", text: "(f 1, 2)" }, options))).toMatchObject({
    message: "read-syntax: illegal use of `,`",
    column: 4,
  });
});

test("each datum's span is its own text", () => {
  const data = read("  (f #;no 'x)\n#(1) ; end");
  expect(data.map(({ span }) => textOf(span))).toEqual(["(f #;no 'x)", "#(1)"]);
  const items = data[0]?.kind === "list" ? data[0].items : [];
  expect(items.map(({ span }) => textOf(span))).toEqual(["f", "'x"]);
});

test("literals cannot be changed", () => {
  for (const datum of read('"a" #"a" #(1) #&1')) {
    expect(datum).toMatchObject({ value: { mutable: false } });
  }
});

test("one datum is read from an offset, whatever follows it", () => {
  const source = { name: "", text: "a (b c) ) ; end" };
  expect(readOne(source, { teaching: false, start: 1 })?.span).toMatchObject({ start: 2, end: 7 });
  expect(readOne(source, { teaching: false, start: 9 })).toBeUndefined();
});

test("text is unfinished only if more text could mend it", () => {
  const unfinished = ["(a", '"a', '"a\\', "'", "#|", "|a", "#;", "(a .", "(a . b", "#<<E\na"];
  expect(unfinished.filter(isUnfinished)).toEqual(unfinished);
  expect(["", "a", "(a)", "; (", "(a]", ") (", "(#z", '"\\q'].filter(isUnfinished)).toEqual([]);
});

test("nesting is read to 10,000 deep, and refused beyond", () => {
  expect(read("(".repeat(10_000) + ")".repeat(10_000))).toHaveLength(1);
  for (const opener of ["(", "'", "#;"]) {
    expect(complaintOf(() => read(opener.repeat(1e6)))?.message).toMatch("at most 10000 deep");
  }
});

test("a list, a string or a comment may be as long as its file", () => {
  const long = 200_000;
  expect(read(`(${"a ".repeat(long)})`)[0]).toHaveProperty("items.length", long);
  expect(read(`"${"\\n".repeat(long)}"`)[0]).toHaveProperty("value.text.length", long);
  expect(read("#|".repeat(long) + "|#".repeat(long))).toEqual([]);
});

test("a few characters cannot ask for an enormous value", () => {
  for (const text of ["#999999999(1)", "#e1e1000000000"]) {
    expect(complaintOf(() => read(text))).toMatchObject({ line: 1 });
  }
});

test("real notation that posn lacks is unsupported, and not called a mistake", () => {
  expect(complaintOf(() => read("#hashalw((1 . 2))"))?.isUnsupported).toBe(true);
});

test("the lexer names each token, comments and broken ones too", () => {
  const text = "#lang racket\n(f #true #\\( 'a) ; c\n#|b|# #;#:k #z \"open";
  expect(tokensOf(text).map(({ kind, start, end }) => `${kind} ${text.slice(start, end)}`)).toEqual(
    [
      "language #lang racket",
      "open (",
      "atom f",
      "boolean #true",
      "character #\\(",
      "prefix '",
      "atom a",
      "close )",
      "line-comment ; c",
      "block-comment #|b|#",
      "datum-comment #;",
      "keyword #:k",
      "invalid #z",
      'string "open',
    ],
  );
});

test("what vector lengths and exponents imply is limited for the whole text", () => {
  expect(read("#100000(0) 1e100000", true)).toHaveLength(2);
  for (const text of ["#999() ".repeat(20_000), `${"#999() ".repeat(10_000)}1e99999`]) {
    expect(complaintOf(() => read(text, true)).message).toContain("at most 10000000 items");
  }
});

test("a file may have 100,000 forms, and no more", () => {
  expect(read("a ".repeat(100_000))).toHaveLength(100_000);
  expect(complaintOf(() => read("a\n".repeat(100_001)))).toMatchObject({
    message: expect.stringContaining("at most 100000 forms"),
    line: 100_001,
  });
});

test.each(['"', "#<<END", "#|", "|"])("the balance of lines after %s stays short", (opening) => {
  let balance = balanceAfter(opening);
  for (let line = 0; line < 100; line++) balance = balanceAfter("some words (", balance);
  expect(balance).toEqual({ brackets: 0, unclosed: expect.stringMatching(/^.{1,6}$/) });
});

describe("on any text", () => {
  const pieces = [
    ..."()[]{}'`,\"\\|#;. \n\tab1λ😀“\ufffc",
    ...'#; #| |# #\\ #hash( #( #rx" #px" #<< #e #x #ci \\u d800 #! #lang #0= #3( #& #: #" #i 1/0 e9 +i @'.split(
      " ",
    ),
  ];
  const texts = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 16, size: "max" });
  const runs = { seed: 1, numRuns: 4000 };

  test("the reader gives data or a located complaint", () => {
    fc.assert(
      fc.property(texts, fc.boolean(), (text, teaching) => {
        const line = complaintOf(() => read(text, teaching))?.line ?? 1;
        expect(line).toBeLessThanOrEqual(text.split("\n").length);
      }),
      runs,
    );
  });

  test("its lines, one at a time, leave open what the whole leaves open", () => {
    fc.assert(
      fc.property(fc.array(texts, { maxLength: 3 }), (parts) => {
        // After #\\ and in a #! comment, the end of a line may be part of the token.
        const text = parts.join("\n").replace(/#[\\!]/g, "");
        const byLine = text
          .split("\n")
          .reduce((before, line) => balanceAfter(line, before), BALANCED);
        expect(byLine).toEqual(balanceAfter(text));
      }),
      runs,
    );
  });

  test("the tokens cover all but white space", () => {
    fc.assert(
      fc.property(texts, (text) => {
        const covered = tokensOf(text).map(({ start, end }) => text.slice(start, end));
        expect(covered.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
      }),
      runs,
    );
  });
});
