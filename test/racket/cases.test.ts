import { describe, test } from "vitest";
import { runRacket } from "./racket.ts";
import { CASE_FILES, casesIn, expectAsRecorded } from "./recorded.ts";

describe.each(CASE_FILES)("%s", (file) => {
  test.each(casesIn(file))("$name", async (recorded) => {
    const { source, files } = recorded;
    expectAsRecorded(await runRacket(source, { files }), recorded);
    // Most cases are bare calls, which would otherwise never meet the compiler's inline code.
    expectAsRecorded(await runRacket(source, { files, compilesAll: true }), recorded);
  });
});
