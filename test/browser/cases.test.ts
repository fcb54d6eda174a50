import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { CASE_FILES, casesIn, expectAsRecorded } from "../racket/recorded.ts";
import { describeInBrowser } from "./chromium.ts";

describeInBrowser("the language in a browser's worker", ({ open }) => {
  async function expectInWorker(cases) {
    const { outputFiles } = await build({
      entryPoints: [fileURLToPath(new URL("cases-worker.ts", import.meta.url))],
      bundle: true,
      write: false,
      conditions: ["posn-source"],
      // Only fonts are found through import.meta, and text is measured without them.
      logOverride: { "empty-import-meta": "silent" },
    });

    const page = await open("about:blank");
    const results = await page.evaluate(
      ([script, json]) => {
        const worker = new Worker(URL.createObjectURL(new Blob([script])));
        worker.postMessage(JSON.parse(json));
        return new Promise((resolve, reject) => {
          worker.onmessage = ({ data }) => resolve(JSON.stringify(data));
          worker.onerror = ({ message }) => reject(new Error(message));
        });
      },
      [outputFiles[0].text, JSON.stringify(cases)],
    );
    const differences = JSON.parse(results).flatMap((result, index) => {
      try {
        expectAsRecorded(result, cases[index]);
        return [];
      } catch (error) {
        return error.message;
      }
    });
    expect(differences).toEqual([]);
  }

  test("the recorded cases give the results that they give in Node", { timeout: 240_000 }, () =>
    expectInWorker(CASE_FILES.flatMap(casesIn)),
  );

  test("forms and macros nest deeper than a worker's stack", () =>
    expectInWorker(
      [
        ["(for/sum ([i 1]) ", 100],
        ["(once ", 100],
        ["(same ", 1000],
      ].map(([opening, depth]) => ({
        name: opening,
        source: `#lang racket
          (require syntax/parse/define)
          (define-syntax-parse-rule (once e:expr) (for/first ([i 1]) e))
          (define-syntax-rule (same e) (let ([v e]) v))
          ${opening.repeat(depth)} 7 ${")".repeat(depth)}`,
        status: "passed",
        stdout: "7\n",
      })),
    ));

  test("a recursion through any primitive fits a worker's small stack", () =>
    expectInWorker(
      [
        "(apply f (list m))",
        "(apply apply f (list (list m)))",
        "((compose values f) m)",
        "((curry f) m)",
        "(first (map f (list m)))",
        "(foldl (lambda (a b c) (f a)) 0 (list m) (list m))",
        "(call-with-values (lambda () m) f)",
        "(hash-ref (hash) 1 (lambda () (f m)))",
        "(let/ec k (f m))",
        "(force (delay (f m)))",
        "(stream-first (stream (f m)))",
        "(with-handlers ([void void]) (f m))",
        "(parameterize ([p 1]) (f m))",
        "(dynamic-wind void (lambda () (f m)) void)",
        "(checked m)",
        "(keyed m #:k 1)",
      ].map((call) => ({
        name: call,
        source: `#lang racket
          (define p (make-parameter 0))
          (define/contract (checked m) (-> number? number?) (f m))
          (define (keyed m #:k [k 0]) (f m))
          (define (f n) (if (= n 0) 0 (let ([m (- n 1)]) (+ 1 ${call}))))
          (f 5000)`,
        status: "passed",
        stdout: "5000\n",
      })),
    ));
});
