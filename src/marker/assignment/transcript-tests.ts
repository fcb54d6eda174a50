/** Tests written as pasted interactions. */
import type { Program } from "../../racket/engine/index.ts";
import { isLevel } from "../../racket/engine/levels.ts";
import { Str, voiceOf } from "../../racket/engine/values.ts";
import { Mistake } from "../mistake.ts";
import { replay } from "../problems/transcript.ts";
import type { Subject } from "../subject.ts";
import { parseTranscript } from "../transcript/index.ts";
import type { WrittenTest } from "./index.ts";
import { offered } from "./stand-in.ts";

/** The tests in the transcript `text`, which may use the student's `names`. */
export function transcriptTests(
  path: string,
  text: string,
  names: readonly string[],
): WrittenTest[] {
  return parseTranscript(text).map((test, index) => {
    if (test.lines.length === 0)
      throw new Mistake(`${path}:${test.line}: this test has no interaction`);
    return {
      name: test.description || `${path}, test ${test.number ?? index + 1}`,
      run: async (subject) => (await replay(test, subject, promptFor(subject, names)))?.finding,
      uses: () => test.lines.flatMap((line) => line.split(/[\s()[\]]+/)),
    };
  });
}

/** The program at whose prompt a test is typed. Of a module, it sees only the listed exports. */
function promptFor({ program, loader }: Subject, names: readonly string[]): Program {
  if (isLevel(program.language)) return program;
  const { write } = voiceOf(program.style);
  const imports = names.filter((name) => offered(program.module, name));
  const file = write(new Str(program.source.name));
  const spec = `(only-in (file ${file}) ${imports.map((name) => write(Symbol.for(name))).join(" ")})`;
  return {
    ...loader.parse("interactions", `#lang racket (require ${spec})`),
    folder: program.folder,
  };
}
