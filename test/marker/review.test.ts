import { expect, test } from "vitest";
import { loadAssignment } from "../../src/marker/assignment/index.ts";
import { Folder } from "../../src/marker/folder.ts";
import { markSubmission } from "../../src/marker/mark.ts";
import { problemFeedback } from "../../src/marker/results/feedback.ts";
import { quietHost } from "../../src/node/host.ts";

const folderOf = (files) => new Folder(new Map(Object.entries(files)));

async function marked(setting, program) {
  const toml = `format = 1\ntitle = "Signs"\n[[problem]]\nid = "p1"\nfile = "sign.rkt"\nmarks = 5\n${setting}`;
  const assignment = loadAssignment(folderOf({ "assignment.toml": toml }));
  const { breathe, usesMoreThan } = quietHost();
  const files = folderOf({ "sign.rkt": `#lang htdp/bsl\n${program}` });
  const { problems } = await markSubmission(assignment, files, {
    environment: { breathe, usesMoreThan },
  });
  return problems[0];
}

const SIGN =
  ";; Number -> Number\n(check-expect (sign 2) 1)\n(define (sign n)\n  (if (> n 0) 1\n  (- (sign (- n)))))";

test("an assignment can put the review into the feedback, and it costs no marks", async () => {
  const plain = await marked('kind = "loads"', SIGN);
  const reviewed = await marked('kind = "loads"\nreview = true', SIGN);
  expect(plain).toMatchObject({ marks: 5, findings: [] });
  expect(reviewed).toMatchObject({ marks: 5, flags: [] });
  expect(problemFeedback(reviewed)).toContain(
    "sign.rkt:4: sign has no purpose statement\nsign.rkt:6: sign has code that no test reaches",
  );
});

test("a coverage problem names the lines that the review does", async () => {
  expect(problemFeedback(await marked('kind = "coverage"', SIGN))).toContain(
    "no test reaches part of line 6",
  );
});
