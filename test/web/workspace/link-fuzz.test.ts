import fc from "fast-check";
import { expect, test } from "vitest";
import { FileProblem } from "../../../src/web/workspace/files/file.ts";
import { filesInLink, linkTo } from "../../../src/web/workspace/files/link.ts";
import { packText } from "../../../src/world/packed-text.ts";

const unit = fc.constantFrom("a", "b.rkt", "A", "/", "..", "\\", " ", "\r\n", "é", "=");
const text = fc.string({ unit, maxLength: 4 });
const field = fc.oneof({ weight: 6, arbitrary: text }, fc.jsonValue({ maxDepth: 1 }));
const file = fc.record({ path: field, text: field, base64: field }, { requiredKeys: ["path"] });

test("whatever a link holds, it gives safe files that can be shared again, or a FileProblem", async () => {
  let opened = 0;
  const property = fc.asyncProperty(fc.array(file, { maxLength: 2 }), async (files) => {
    const packed = await packText(JSON.stringify({ format: "posn-program", version: 1, files }));
    const result = await filesInLink(`#program=${packed}`).catch((error) => error);
    if (result instanceof FileProblem) return;
    opened++;
    for (const { path } of result) expect(path).not.toMatch(/^\/|\\|(^|\/)\.\.(\/|$)/);
    expect(await filesInLink(await linkTo(result, ""))).toEqual(result);
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
  expect(opened).toBeGreaterThan(10);
});
