/**
 * Writes a routine as JavaScript, twice: once to be called, in direct style, and once to go on from
 * any of its calls after the stack has been captured. Both come from the same steps.
 */
import { type Again, forEachStep, type Local, type PrimitiveCall, type Routine } from "../ir.ts";
import { liveAtPoints } from "../passes/liveness.ts";
import { codeOf, loadEnvironment } from "./operations.ts";
import type { Script } from "./script.ts";
import { emitSteps, type Version } from "./steps.ts";

/** A frame with this many variables takes as much native stack as a second small one. */
const NAMES_PER_FUEL = 24;

/** In a frame that saves more names than this, dropping the dead ones would take too much code. */
const MOST_DROPPED = 32;

/** What its steps ask of the function around them. */
interface Needs {
  /** The variables to declare, which leaves out the parameters. */
  readonly locals: readonly string[];
  readonly loops: readonly Again[];
  /** Set if it loops around a `cons`. */
  readonly cons: PrimitiveCall | undefined;
  /** Absent if it has no point to resume at. */
  readonly frame: Frame | undefined;
}

/** What a routine saves when it suspends. All of its points share one layout. */
interface Frame {
  readonly saved: readonly Local[];
  /** Code that saves the frame, and gives `SUSPEND`. */
  readonly save: string;
  readonly dropDead: Version["dropDead"];
}

export function emitRoutine(routine: Routine, script: Script): void {
  const needs = needsOf(routine, script);
  emitDirect(routine, needs, script);
  if (needs.frame) emitResume(routine, needs, needs.frame, script);
}

function needsOf(routine: Routine, script: Script): Needs {
  const { params, captured, self, body } = routine;
  const locals = new Set(self ? [self, ...captured] : captured);
  const loops: Again[] = [];
  let hasPoints = false;
  forEachStep(body, (step) => {
    if (step.kind === "again") loops.push(step);
    if ((step.kind === "compute" || step.kind === "call") && step.target) locals.add(step.target);
    hasPoints ||= step.kind === "call";
  });
  for (const param of params) locals.delete(param);
  return {
    locals: namesOf([...locals]),
    loops,
    cons: loops.find(({ cons }) => cons)?.cons,
    frame: hasPoints ? frameOf(routine, script) : undefined,
  };
}

function frameOf({ name, body }: Routine, script: Script): Frame {
  const live = liveAtPoints(body);
  const all = new Set<Local>();
  for (const atPoint of live.values()) for (const local of atPoint) all.add(local);
  const saved = [...all];
  const saver = script.helper(`save ${saved.length}`, () => {
    const slots = ["at", ...saved.map((_, index) => `a${index}`)];
    return `(resume,${slots}){m.frames.push(resume,${slots.length},${slots});return SUSPEND}`;
  });
  return {
    saved,
    save: `${saver}(${[`${name}r`, "at", ...namesOf(saved)]})`,
    dropDead(point) {
      if (saved.length > MOST_DROPPED) return "";
      const dead = saved.filter((local) => !live.get(point)?.includes(local));
      return dead.length > 0 ? `${namesOf(dead).join("=")}=0;` : "";
    },
  };
}

function emitDirect(routine: Routine, needs: Needs, script: Script): void {
  const { name, params, captured, self } = routine;
  const { locals, loops, cons, frame } = needs;
  const leave = (code: string): string => (cons ? `{x=${code};break done}` : `return ${code};`);
  let body = routine.isBounded ? "" : fuelCheck(routine, needs, leave, script);
  body += emitSteps(routine.body, {
    script,
    resumes: false,
    dropDead: frame?.dropDead ?? (() => ""),
    leave,
    again: (step) => jumpToStart(step, params, script),
  });

  const load = loadEnvironment(captured) + (self ? `${self.name}=self;` : "");
  if (loops.length > 0) body = `for(;;){${body}}`;
  if (frame) body = `save:{${body}}${leave(frame.save)}`;
  if (cons) {
    body = `let head=null,last=null;done:{${body}}`;
    body += `return head===null?x:${finishList(cons, "head,last,x", script)};`;
  }
  const start = `var ${["x", "at", "self=this", ...locals]};${load}`;
  script.addFunction(name, `(${namesOf(params)}){${start}${body}}`);
}

function jumpToStart({ value, cons }: Again, params: readonly Local[], script: Script): string {
  const args = value.args.map((arg) => codeOf(arg, script));
  if (value.kind === "closure-call") args.shift();
  const grow = cons
    ? `${newLastPair(cons, script)}if(last===null)head=x;else last.rest=x;last=x;`
    : "";
  // An argument may be another parameter, so all are read before any parameter is changed.
  const moved = namesOf(params).flatMap((param, at) => (param === args[at] ? [] : { param, at }));
  const reads = moved.map(({ at }) => `const n${at}=${args[at]};`).join("");
  const writes = moved.map(({ param, at }) => `${param}=n${at};`).join("");
  return `{${grow}${reads}${writes}continue}`;
}

/** It leaves the pair in `x`. */
function newLastPair({ args: [item] }: PrimitiveCall, script: Script): string {
  return `x=new Pair(${codeOf(item as Local, script)},null);`;
}

function finishList({ site, primitive }: PrimitiveCall, args: string, script: Script): string {
  return `finishList(m,base+${site},${script.constant(primitive)},${args})`;
}

function fuelCheck(
  { name, params, site }: Routine,
  { locals }: Needs,
  leave: Version["leave"],
  script: Script,
): string {
  const cost = 1 + Math.floor((params.length + locals.length) / NAMES_PER_FUEL);
  const pause = script.helper(
    "pause",
    () => "(site,code,self,...args){return pause(m,base+site,code,self,args)}",
  );
  return `if((m.fuel-=${cost})<0)${leave(`${pause}(${[site, name, "self", ...namesOf(params)]})`)}`;
}

function emitResume(routine: Routine, { locals }: Needs, frame: Frame, script: Script): void {
  const version: Version = {
    script,
    resumes: true,
    dropDead: frame.dropDead,
    leave: (code) => `return ${code};`,
    again({ value, cons }) {
      const call = codeOf(value, script);
      if (!cons) return `return ${call};`;
      return `${newLastPair(cons, script)}return ${finishList(cons, `x,x,${call}`, script)};`;
    },
  };
  const names = ["x", "at=frames[i]", ...namesOf(routine.params), ...locals];
  const restore = frame.saved.map(({ name }, index) => `${name}=frames[i+${index + 1}];`).join("");
  const body = `save:{${emitSteps(routine.body, version, true)}}return ${frame.save};`;
  script.addFunction(`${routine.name}r`, `(value,frames,i){var ${names};${restore}${body}}`);
}

function namesOf(locals: readonly Local[]): string[] {
  return locals.map(({ name }) => name);
}
