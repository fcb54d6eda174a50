import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { CASE_FILES, casesIn, expectAsRecorded } from "../racket/recorded.ts";
import { describeInBrowser } from "./chromium.ts";

describeInBrowser("the language in a browser's worker", ({ open }) => {
  test("the recorded cases give the results that they give in Node", {
    timeout: 240_000,
  }, async () => {
    const { outputFiles } = await build({
      entryPoints: [fileURLToPath(new URL("cases-worker.ts", import.meta.url))],
      bundle: true,
      write: false,
      conditions: ["posn-source"],
      // Only fonts are found through import.meta, and text is measured without them.
      logOverride: { "empty-import-meta": "silent" },
    });
    const cases = CASE_FILES.flatMap(casesIn);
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
  });
});
