import { describe, test } from "vitest";
import { runRacket } from "./racket.ts";
import { CASE_FILES, casesIn, expectAsRecorded } from "./recorded.ts";

describe.each(CASE_FILES)("%s", (file) => {
  test.each(casesIn(file))("$name", async (recorded) => {
    expectAsRecorded(await runRacket(recorded.source, { files: recorded.files }), recorded);
  });
});
