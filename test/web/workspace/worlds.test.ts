import { expect, test } from "vitest";
import { Outbox } from "../../../src/web/workspace/worker/outbox.ts";
import { Runner } from "../../../src/web/workspace/worker/runner.ts";
import { libraries, runRacket } from "../../racket/racket.ts";

const START = `(require 2htdp/image)
(require 2htdp/universe)
(define DOT (circle 5 "solid" "red"))
(define (draw w) DOT)
`;

/** Runs `content` until its world has a frame, or has ended. */
async function playing(content) {
  const frames = [];
  let shown: (value: unknown) => void;
  const firstFrame = new Promise((resolve) => {
    shown = resolve;
  });
  const hear = ({ message }) => message?.kind === "frame" && shown(frames.push(message.frame));
  const runner = new Runner(libraries, new Outbox(hear));
  const ended = runner.run({ path: "a.rkt", files: [{ path: "a.rkt", content }] }, 80);
  await Promise.race([firstFrame, ended]);
  return { runner, ended, frames };
}

async function testOf(definitions, world, language = "htdp/isl+", inputs = []) {
  const program = `#lang ${language}\n${START}${definitions}\n`;
  const { runner, ended } = await playing(`${program}(big-bang ${world} [to-draw draw])`);
  for (const input of inputs) runner.theater.send(input);
  const made = await runner.testOfMoment(program);
  runner.stop();
  await ended;
  return { ...made, program };
}

test.each([
  [
    "structures and a named image",
    "(define (tock w) (make-posn (posn-y w) 1/3))",
    "(make-posn 1 DOT)",
  ],
  ["an inexact number", "(define (tock w) (+ w (sqrt 2)))", "1"],
  ["an inexact field", "(define (tock w) (make-posn (sin 1) (posn-x w)))", "(make-posn pi 2)"],
  ["an infinity", "(define (tock w) (list (exp 1000)))", "1"],
  ["#lang racket", "(require rackunit) (define (tock w) (cons 'a w))", `'("#<b")`, "racket"],
])("a tick becomes a test that passes: %s", async (_, definitions, world, language) => {
  const { program, code } = await testOf(definitions, `${world} [on-tick tock 99]`, language);
  expect(await runRacket(program + code)).toMatchObject({ status: "passed", tests: 1 });
});

test.each([
  ["(random 2)", "0", /check-member-of \(tock 0\) [01] [01]\)/],
  ["(random 500)", "0", /check-satisfied \(tock 0\) number\?/],
  ["(cons (random 99) w)", "(list 1)", /check-expect \(length \(tock \(list 1\)\)\) 2/],
  [
    "(make-posn (+ (posn-x w) pi) (if (zero? (random 50)) 'rare 'usual))",
    "(make-posn 1000000 'the-first-of-all)",
    /define MOMENT-1.*check-within \(posn-x \(tock MOMENT-1.*member-of \(posn-y.*'rare/s,
  ],
  ["(list (random 2))", "0", /check-not-false \(member/, "racket"],
])(
  "a tick of %s becomes tests that pass whatever is drawn",
  async (body, world, wanted, language) => {
    const definitions = `${language ? "(require rackunit)" : ""} (define (tock w) ${body})`;
    const { program, code } = await testOf(
      definitions,
      `${world} [on-tick tock 99]`,
      language ?? "htdp/bsl+",
    );
    expect(code).toMatch(wanted);
    const checks = code.slice(code.indexOf("(check-"));
    const outcome = await runRacket(`${program}${code}${`\n${checks}`.repeat(200)}`);
    expect(outcome.status).toBe("passed");
    const broken = program.replace(body, '"wrong"');
    expect((await runRacket(broken + code)).status).toBe("failed");
  },
);

test("with no clock, the test is of the last event that changed the world", async () => {
  const press = '(define (press w k) (if (key=? k "up") (+ w 1) w))';
  const keys = ["up", "a"].map((key) => ({ kind: "key", key }));
  const { code } = await testOf(press, "0 [on-key press]", "htdp/bsl", keys);
  expect(code).toBe('(check-expect (press 0 "up") 1)');
});

test.each([
  ["has no name", "", "0 [on-tick (lambda (w) w) 99]", /by name/],
  ["fails", "(define (tock w) (/ w 0))", "1 [on-tick tock 99]", /division by zero/],
  [
    "makes a new image",
    "(define (tock w) (beside w w))",
    "DOT [on-tick tock 99]",
    /cannot be written/,
  ],
])("there is no test of a handler that %s", async (_, definitions, world, reason) => {
  expect((await testOf(definitions, world)).refusal).toMatch(reason);
});

test("the world that a handler failed on can be inspected", async () => {
  const tock = "(define (tock w) (if (= w 3) (/ w 0) (+ w 1)))";
  const { ended, frames } = await playing(
    `#lang htdp/bsl\n${START}${tock}(big-bang 0 [to-draw draw] [on-tick tock 1/500])`,
  );
  expect((await ended).error.message).toBe("/: division by zero");
  expect(frames.at(-1).value).toBe("3");
});
