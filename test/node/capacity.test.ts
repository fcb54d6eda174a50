import fc from "fast-check";
import { expect, test } from "vitest";
import { heapFor, mostMegabytes, workersFor } from "../../src/node/capacity.ts";
import { assignmentOf, mark } from "../marker/marking.ts";

test("a container of 768 MB gets one worker, however many cores its host has", () => {
  expect([workersFor(512, 768, 64), mostMegabytes(768)]).toEqual([1, 280]);
  expect(workersFor(512, 16_384, 8)).toBe(8);
});

test("the workers' heaps leave room for the rest, and hold what a program may use", () => {
  const between = (min, max) => fc.integer({ min, max });
  fc.assert(
    fc.property(
      between(32, 16_384),
      between(384, 65_536),
      between(1, 64),
      (limit, total, cores) => {
        const workers = workersFor(limit, total, cores);
        const heap = heapFor(limit, workers, total);
        expect(workers * (heap + 150)).toBeLessThan(total - 100);
        expect(heap).toBeGreaterThan(1.5 * Math.min(limit, mostMegabytes(total)));
      },
    ),
    { seed: 1 },
  );
});

test.each([
  [100, [expect.stringContaining("cannot give it the 512 MB")]],
  [1000, []],
])("running out of memory on a machine with %s MB to give", async (megabytes, flags) => {
  const assignment = assignmentOf({
    "assignment.toml": `format = 1
title = "Memory"
[[problem]]
id = "p"
file = "a.rkt"
marks = 1
provides = ["f"]
public = "test.rkt"`,
    "test.rkt": '#lang racket (require rackunit "a.rkt") (check-true (f))',
  });
  const files = { "a.rkt": "#lang racket (provide f) (define (f) (make-vector 1000000000))" };
  const environment = { breathe: async () => {}, megabytes };
  expect((await mark(assignment, files, { environment })).problems).toMatchObject([
    { marks: 0, flags },
  ]);
});
