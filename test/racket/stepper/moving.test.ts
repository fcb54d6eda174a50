import { describe, expect, test } from "vitest";
import { marked, steppingOf } from "./stepping.ts";

const SUMS = `(define (sum n)
  (if (zero? n)
      0
      (+ n (sum (sub1 n)))))
(define LIMIT 3)
(* 2 (sum LIMIT))
(define (unused x) x)
(check-expect (sum 1) 1)
(+ 1 2)`;

function shown(stepping, { step }, columns = 80) {
  const { before, after } = stepping.viewer.view(step, columns);
  return [marked(before), after && marked(after)];
}

describe("moving", () => {
  test("back returns to the step before, and next to the same one again", async () => {
    const stepping = await steppingOf("bsl", "(+ (random 1000) (random 1000))");
    const first = shown(stepping, await stepping.next());
    expect(stepping.back().kind).toBe("none");
    const second = shown(stepping, await stepping.next());
    expect(shown(stepping, stepping.back())).toEqual(first);
    expect(shown(stepping, await stepping.next())).toEqual(second);
  });

  test("at the end, the last step stays current", async () => {
    const stepping = await steppingOf("bsl", "(+ 1 2)");
    await stepping.next();
    expect((await stepping.next()).kind).toBe("none");
    expect(stepping.current.number).toBe(1);
  });

  test("over goes to a call's value, and after back, next goes into the call", async () => {
    const stepping = await steppingOf("bsl", SUMS);
    await stepping.next();
    expect(shown(stepping, await stepping.over())).toEqual(["(* 2 «(sum 3)»)", "(* 2 «6»)"]);
    stepping.back();
    expect(shown(stepping, await stepping.next())[0]).toContain("«(zero? 3)»");
  });

  test("the steps after a jump have the numbers and random draws that they have without it", async () => {
    const source = "(define (roll n) (+ (random n) (random n))) (list (roll 999) (random 999))";
    const [jumping, walking] = await Promise.all([
      steppingOf("isl+", source),
      steppingOf("isl+", source),
    ]);
    expect(shown(jumping, await jumping.over())[0]).toBe("(list «(roll 999)» (random 999))");
    const last = await jumping.next();
    while ((await walking.next()).kind === "step");
    expect(last.step.number).toBe(walking.current.number);
    expect(shown(jumping, last)).toEqual(shown(walking, { step: walking.current }));
  });

  test("over stops at an error inside the call", async () => {
    const stepping = await steppingOf("bsl", "(define (f x) (+ 1 (/ 1 x))) (f 0)");
    const { step } = await stepping.over();
    expect(stepping.viewer.view(step, 80).problem.message).toBe("/: division by zero");
    expect(stepping.report().status).toBe("runtime-error");
  });

  test.each([
    [1, "(* 2 «(sum 3)»)"],
    [4, "(* 2 «(if #false 0 (+ 3 (sum (sub1 3))))»)"],
    [5, "(* 2 (sum «LIMIT»))"],
    [8, "(check-expect «(sum 1)» 1)"],
    [9, "«(+ 1 2)»"],
  ])("line %i is first reached at %s", async (line, before) => {
    const stepping = await steppingOf("bsl", SUMS);
    expect(shown(stepping, await stepping.toLine(line))[0]).toBe(before);
  });

  test("a line that has been passed is found from the start, and one never reached is not", async () => {
    const stepping = await steppingOf("bsl", SUMS);
    await stepping.toLine(8);
    expect((await stepping.toLine(6)).step.number).toBe(1);
    expect((await stepping.toLine(7)).kind).toBe("none");
    expect((await stepping.toLine(99)).kind).toBe("none");
    expect(stepping.report().tests).toBe(1);
  });
});

describe("layout", () => {
  test("long forms are broken as code is, with decimals as the file prints them", async () => {
    const source = `(define (price n) (cond [(< n 10) (* n 0.5)] [else (+ (price 9) (* n 0.25))])) (price 12)`;
    const stepping = await steppingOf("bsl", source);
    expect(shown(stepping, await stepping.next(), 28)[1]).toBe(
      [
        "«(cond",
        "  [(< 12 10) (* 12 0.5)]",
        "  [else",
        "   (+ (price 9)",
        "      (* 12 0.25))])»",
      ].join("\n"),
    );
  });

  test("a long list of conses fills its lines", async () => {
    const stepping = await steppingOf("bsl", "(range 1 7 1)");
    expect(shown(stepping, await stepping.next(), 30)[1]).toBe(
      "«(cons 1 (cons 2 (cons 3\n  (cons 4 (cons 5\n  (cons 6 '()))))))»",
    );
  });

  test("only the redex is marked, when the same term stands twice", async () => {
    const stepping = await steppingOf(
      "bsl",
      "(define (f n) (+ (if n (f #false) 0) (* 2 3))) (f #true)",
    );
    for (let count = 0; count < 4; count++) await stepping.next();
    expect(shown(stepping, await stepping.next())[0]).toBe("(+ (+ 0 «(* 2 3)») (* 2 3))");
  });

  test("an image stays an image", async () => {
    const stepping = await steppingOf(
      "bsl",
      '(require 2htdp/image) (image-width (square 4 "solid" "red"))',
    );
    const { after } = stepping.viewer.view((await stepping.next()).step, 80);
    expect(after[1]).toMatchObject({ text: "#<image>", isMarked: true, image: { width: 4 } });
  });

  test("a huge value is cut short, the code after it stays, and the quiz does not ask for it", async () => {
    const stepping = await steppingOf(
      "isl",
      "(define (f l) (if (empty? l) 'none 'some)) (f (make-list 100000 1))",
    );
    await stepping.next();
    const view = stepping.viewer.view((await stepping.next()).step, 80);
    expect(marked(view.after)).toMatch(
      /^«\(if \(empty\? \(list [1\s]{100,2000}…\)\)\s+'none\s+'some\)»$/,
    );
    expect(view.isAskable).toBe(false);
  });

  test.each([
    ["is asked, though a string has an ellipsis in it", '(string-length "and so on…")', true],
    ["is not asked if arguments are left out", `(+ (* 1 1) ${"1 ".repeat(80)})`, false],
    ["is not asked if outer forms are", `${"(add1 ".repeat(40)}1${")".repeat(40)}`, false],
  ])("a step %s", async (_, source, isAskable) => {
    const stepping = await steppingOf("bsl", source);
    expect(stepping.viewer.view((await stepping.next()).step, 80).isAskable).toBe(isAskable);
  });

  test("a step is laid out alike whatever steps and widths were shown before it", async () => {
    const source = `(define (copy l) (if (empty? l) l (cons (first l) (copy (rest l)))))
      (copy (map make-posn (range 0 8 1) (range 0 8 1)))`;
    const all = await steppingOf("isl", source);
    for (let count = 1; count <= 30; count++) {
      const columns = count % 10 === 0 ? 30 : 50;
      const { before, after } = all.viewer.view((await all.next()).step, columns);
      const fresh = await steppingOf("isl", source);
      for (let taken = 0; taken < count; taken++) await fresh.next();
      expect(fresh.viewer.view(fresh.current, columns)).toMatchObject({ before, after });
    }
  });
});

describe("the quiz", () => {
  async function verdict(level, source, answer) {
    const stepping = await steppingOf(level, source);
    return stepping.viewer.judge((await stepping.next()).step, answer);
  }

  test.each([
    ["bsl", "(+ (* 2 3) (* 4 5))", " ( +  6\n(* 4 5) ) ; six"],
    ["bsl", "(cond [(< 2 1) 0.5] [else empty])", "(cond (false 1/2) {else '()})"],
    ["bsl", "(rest (cons 1 '()))", "empty"],
    ["bsl", "(/ 1 0)", "error"],
    ["bsl+", "(rest (list 1 'a 2))", "'(a 2)"],
    ["isl", "(local [(define x 1)] x)", "(define x_7 1) x_7"],
    ["isl+", "(define (f x) x) (f 1)", "((λ (x) x) 1)"],
    ["bsl", '(require 2htdp/image) (image-width (square 1 "solid" "red"))', "(image-width image)"],
  ])("in %s, the step after %s may be written %s", async (level, source, answer) => {
    expect(await verdict(level, source, answer)).toEqual({ kind: "right" });
  });

  test.each([
    ["(+ (* 2 3) (* 4 5))", "(+ (* 2 3) 20)", "(* 2 3)", "6"],
    ["(+ (* 2 3) (* 4 5))", "26", "(* 2 3)", "6"],
    ["(+ 1 1)", "#i2.0", "(+ 1 1)", "2"],
    ["(+ 1 1)", "error", "(+ 1 1)", "2"],
    ['(string-append "a " "b")', '"ab"', '(string-append "a " "b")', '"a b"'],
    ["(cons 1 empty)", "(cons 1 empty)", "empty", "'()"],
    ["(+ 1 (/ 1 0))", "1", "(/ 1 0)", undefined],
  ])("the step after %s is not %s, since %s was due", async (source, answer, due, result) => {
    expect(await verdict("bsl", source, answer)).toEqual({ kind: "wrong", due, result });
  });

  test("an answer that cannot be read is neither right nor wrong", async () => {
    expect((await verdict("bsl", "(+ 1 1)", "(+ 1]")).kind).toBe("unreadable");
  });
});
