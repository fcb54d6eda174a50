/** Steps as JavaScript statements. */
import { type Again, forEachStep, type Step } from "../ir.ts";
import { codeOf, environmentOf } from "./operations.ts";
import { blaming, type Script } from "./script.ts";

/** How the version of a routine that is called differs from the one that is resumed. */
export interface Version {
  readonly script: Script;
  readonly resumes: boolean;
  /** Clears the variables that are dead at `point`, which would keep garbage alive in a deep stack. */
  dropDead(point: number): string;
  leave(code: string): string;
  again(step: Again): string;
}

/**
 * In the version that is resumed, `switch`es lead to the point that `at` names; from there on it is
 * 0, and they do nothing. Steps that are `onlyResumed` are never entered from the top, so those
 * before their first point are left out.
 */
export function emitSteps(steps: readonly Step[], version: Version, onlyResumed = false): string {
  if (!version.resumes) return steps.map((step) => emitStep(step, version, false)).join("");
  let code = "";
  let isReachable = !onlyResumed;
  let hasPoints = false;
  for (const step of steps) {
    const cases = casesFor(step);
    hasPoints ||= cases !== "";
    if (step.kind === "call") {
      code += isReachable ? emitStep(step, version, false) : "";
      code += `${cases}if(at){at=0;${step.target.name}=value}`;
    } else if (isReachable || cases) {
      code += cases + emitStep(step, version, !isReachable);
    }
    // A `when` that is entered only by resuming never falls through to the next step.
    isReachable ||= cases !== "" && step.kind !== "when";
  }
  return hasPoints ? `switch(at){default:${code}}` : code;
}

/** A `case` for each resume point within `step`. */
function casesFor(step: Step): string {
  let cases = "";
  forEachStep([step], (inner) => {
    if (inner.kind === "call") cases += `case ${inner.point}:`;
  });
  return cases;
}

function emitStep(step: Step, version: Version, onlyResumed: boolean): string {
  const { script } = version;
  switch (step.kind) {
    case "mark":
      return `marks[${step.index}]=1;`;
    case "block":
      return `${step.label}:{${emitSteps(step.steps, version, onlyResumed)}}`;
    case "exit":
      return `break ${step.label};`;
    case "again":
      return version.again(step);
  }
  const value = codeOf(step.value, script);
  switch (step.kind) {
    case "compute":
      return step.target ? `${step.target.name}=${value};` : `${value};`;
    case "call":
      return `if((${step.target.name}=${value})===SUSPEND){at=${step.point};${version.dropDead(step.point)}break save}`;
    case "store":
      return `${codeOf(step.place, script)}=${value};`;
    case "capture":
      return `${value}.captured=${environmentOf(step.captured)};`;
    case "expect-one":
      return `if(${value} instanceof MultipleValues)${blaming(step.site, `unpack(${value},1)`)};`;
    case "when": {
      const test = `${version.resumes ? "at||" : ""}${value}${step.truth ? "!==" : "==="}false`;
      return `if(${test}){${emitSteps(step.steps, version, onlyResumed)}}`;
    }
    case "return":
      return version.leave(value);
    case "throw":
      return `throw ${value};`;
  }
}
