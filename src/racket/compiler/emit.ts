/**
 * Writes a routine as JavaScript, twice: once to be called, in direct style, and once to go on from
 * any of its calls after the stack has been captured. Both come from the same steps.
 */
import type { Routine } from "./routine.ts";
import { type Again, liveNames, pointsIn, type Step } from "./steps.ts";
import type { Unit } from "./unit.ts";

/** A frame with this many variables takes as much native stack as a second small one. */
const NAMES_PER_FUEL = 24;

/** V8 would not inline a function much longer than this many characters. */
const LONGEST_TWIN = 900;

/** In a frame that saves more names than this, dropping the dead ones would take too much code. */
const MOST_DROPPED = 32;

/** How a routine suspends. All of its points share one layout of frame. */
interface Saving {
  readonly names: readonly string[];
  /** Saves the frame, and gives `SUSPEND`. It is empty if the routine has no points. */
  readonly code: string;
  /** Clears the names that are dead at `point`, which would keep garbage alive in a deep stack. */
  dropDead(point: number): string;
}

/** How the two versions differ. */
interface Version {
  readonly resumes: boolean;
  readonly saving: Saving;
  leave(code: string): string;
  again(step: Again): string;
}

const NO_SAVING: Saving = { names: [], code: "", dropDead: () => "" };

export function emitRoutine(routine: Routine): string {
  if (routine.points === 0) return emitDirect(routine, NO_SAVING);
  const saving = savingOf(routine);
  return unrolled(routine, emitDirect(routine, saving)) + emitResume(routine, saving);
}

function savingOf({ name, steps, unit }: Routine): Saving {
  const live = liveNames(steps);
  const all = new Set<string>();
  for (const atPoint of live.values()) for (const each of atPoint) all.add(each);
  const names = [...all];
  return {
    names,
    code: `${saver(names.length, unit)}(${[`${name}r`, "at", ...names]})`,
    dropDead(point) {
      if (names.length > MOST_DROPPED) return "";
      const dead = names.filter((each) => !live.get(point)?.includes(each));
      return dead.length > 0 ? `${dead.join("=")}=0;` : "";
    },
  };
}

/** V8 never inlines a function in itself, so a short recursive one takes turns with a twin. */
function unrolled({ name }: Routine, code: string): string {
  if (code.length > LONGEST_TWIN || !code.includes(`=${name}(`)) return code;
  const twin = code.replace(`function ${name}(`, `function ${name}t(`);
  return code.replaceAll(`=${name}(`, `=${name}t(`) + twin;
}

/** A function that saves a frame with `count` variables, and gives `SUSPEND`. */
function saver(count: number, unit: Unit): string {
  return unit.helper(`save ${count}`, () => {
    const slots = ["at", ...Array.from({ length: count }, (_, index) => `a${index}`)];
    return `(resume,${slots}){m.frames.push(resume,${slots.length},${slots});return SUSPEND}`;
  });
}

function emitDirect(routine: Routine, saving: Saving): string {
  const { name, params, listEnd } = routine;
  const leave = (code: string): string => (listEnd ? `{x=${code};break done}` : `return ${code};`);
  const again = ({ args, item, closure }: Again): string => {
    const grow = item && `x=new Pair(${item},null);if(last===null)head=x;else last.rest=x;last=x;`;
    const moves = params.map((param, i) => (param === args[i] ? "" : `${param}=${args[i]};`));
    return `${grow ?? ""}${closure ? `self=${closure};` : ""}${moves.join("")}continue;`;
  };
  const locals = routine.locals();
  const [once, eachTurn] = routine.changesClosure
    ? ["", routine.prologue()]
    : [routine.prologue(), ""];
  let body = eachTurn + (routine.origin.isBrief ? "" : fuelCheck(routine, locals, leave));
  body += emitSteps(routine.steps, { resumes: false, saving, leave, again });
  if (routine.loops) body = `for(;;){${body}}`;
  if (saving.code) body = `save:{${body}}${leave(saving.code)}`;
  if (listEnd) {
    body = `let head=null,last=null;done:{${body}}`;
    body += `return head===null?x:finishList(m,${listEnd},head,last,x);`;
  }
  return `function ${name}(${params}){var ${["x", "at", "self=this", ...locals]};${once}${body}}\n`;
}

function fuelCheck(
  { name, params, site, unit }: Routine,
  locals: readonly string[],
  leave: Version["leave"],
): string {
  const cost = 1 + Math.floor((params.length + locals.length) / NAMES_PER_FUEL);
  const pause = unit.helper(
    "pause",
    () => "(site,code,self,...args){return pause(m,base+site,code,self,args)}",
  );
  return `if((m.fuel-=${cost})<0)${leave(`${pause}(${[site, name, "self", ...params]})`)}`;
}

function emitResume(routine: Routine, saving: Saving): string {
  const version: Version = {
    resumes: true,
    saving,
    leave: (code) => `return ${code};`,
    again: ({ code, item }) =>
      item
        ? `x=new Pair(${item},null);return finishList(m,${routine.listEnd},x,x,${code});`
        : `return ${code};`,
  };
  const names = ["x", "at=frames[i]", ...routine.params, ...routine.locals()];
  const restore = saving.names.map((name, index) => `${name}=frames[i+${index + 1}];`).join("");
  const body = `save:{${emitSteps(routine.steps, version, true)}}return ${saving.code};`;
  return `function ${routine.name}r(value,frames,i){var ${names};${restore}${body}}\n`;
}

/**
 * While `at` names a point, `switch`es lead to it; from there on it is 0, and they do nothing.
 * Steps that are `onlyResumed` are never entered from the top, so their beginning is left out.
 */
function emitSteps(steps: readonly Step[], version: Version, onlyResumed = false): string {
  if (!version.resumes) return steps.map((step) => emitStep(step, version, false)).join("");
  let code = "";
  let isReachable = !onlyResumed;
  let hasPoints = false;
  for (const step of steps) {
    const cases = pointsIn(step)
      .map((point) => `case ${point}:`)
      .join("");
    hasPoints ||= cases !== "";
    if (step.kind === "call") {
      code += isReachable ? emitStep(step, version, false) : "";
      code += `${cases}if(at){at=0;${step.target}=value}`;
    } else if (isReachable || cases) {
      code += cases + emitStep(step, version, !isReachable);
    }
    // A `when` that is entered only by resuming never falls through to the next step.
    isReachable ||= cases !== "" && step.kind !== "when";
  }
  return hasPoints ? `switch(at){default:${code}}` : code;
}

function emitStep(step: Step, version: Version, onlyResumed: boolean): string {
  switch (step.kind) {
    case "do":
      return step.target ? `${step.target}=${step.code};` : `${step.code};`;
    case "call":
      return `if((${step.target}=${step.code})===SUSPEND){at=${step.point};${version.saving.dropDead(step.point)}break save}`;
    case "when": {
      const test = version.resumes ? `at||(${step.code})` : step.code;
      return `if(${test}){${emitSteps(step.steps, version, onlyResumed)}}`;
    }
    case "block":
      return `${step.label}:{${emitSteps(step.steps, version, onlyResumed)}}`;
    case "exit":
      return `break ${step.label};`;
    case "return":
      return version.leave(step.code);
    case "again":
      return version.again(step);
  }
}
