/**
 * Tells bugs from harmless changes. A change is a bug only once a witness is found: a call that the
 * program answers without error, and that it answers otherwise with the change.
 */

import { textOf } from "../racket/engine/text.ts";
import { type Module, nodesOf, type Statement, variablesOf } from "../racket/engine/tree.ts";
import { type Voice, voiceOf } from "../racket/engine/values.ts";
import { Random } from "../random/index.ts";
import { CallMaker, type MadeCall, type Visible } from "./calls.ts";
import type { Change } from "./changes.ts";
import { calleeOf } from "./operators.ts";
import { type Answer, type Ask, answersAgree, ENDLESS, Prompt } from "./probe.ts";
import type { Script, Setting } from "./script.ts";
import { Shapes } from "./shapes.ts";

export interface Witness {
  /** The last shows the bug. There are others only if the program has state. */
  readonly calls: readonly string[];
  /** "gives 1 instead of 0", or the like. */
  readonly outcome: string;
}

/** Calls to make one after another, with the unchanged program's answers. */
type Trial = readonly (MadeCall & { readonly answer: Answer })[];

interface Trials {
  readonly plan: readonly Statement[];
  readonly trials: readonly Trial[];
}

interface Entry extends Visible {
  readonly definition: Statement;
}

const TRIALS = 300;
const LARGEST_SIZE = 4;
const LONGEST_SESSION = 32;
/** A call that needs more is passed over. With a change it gets `SLOWDOWN` times as much. */
const FUEL = 20_000;
export const SLOWDOWN = 20;

export class Witnesses {
  private readonly prompt: Prompt;
  private readonly others: readonly Prompt[];
  private readonly entries: Entry[] = [];
  private readonly maker: CallMaker;
  private readonly voice: Voice;
  /** Whether some result can be looked into only by handing it to another function. */
  private readonly hasOpaque: boolean;
  private readonly known = new Map<Entry | undefined, Trials>();

  /**
   * A witness may use only `names`, or by default all that `module` defines. `others` are further
   * correct programs. A call on which they disagree has no one right answer, so it is no witness.
   */
  constructor(
    private readonly script: Script,
    module: Module,
    setting: Setting,
    { names, others = [] }: { names?: readonly string[]; others?: readonly Script[] } = {},
  ) {
    this.prompt = new Prompt(script, module, setting);
    this.others = others.map((other) => new Prompt(other, other.program.module, setting));
    this.voice = voiceOf(script.program.style);
    this.hasOpaque = script.statements.some(
      (each) => each.kind === "define-struct" && !each.shape.transparent,
    );
    const shapes = new Shapes(script.statements);
    const { scope } = module;
    const isTeaching = scope.context.level !== undefined;
    const isVisible = (name: string, { kind }: Statement): boolean =>
      names === undefined ||
      names.includes(name) ||
      (kind === "define-struct" && (scope.context.exports.has(name) || isTeaching));
    const constructors = new Set(["make-posn"]);
    for (const definition of script.statements) {
      for (const variable of variablesOf(definition)) {
        const { name } = variable;
        if (!isVisible(name, definition) || variable.assigned) continue;
        const isStructure = definition.kind === "define-struct";
        if (isStructure) constructors.add(name);
        if (!isStructure || !definition.shape.transparent)
          this.entries.push({ name, shape: shapes.of(variable), definition });
      }
    }
    const canMake = (name: string): boolean => constructors.has(name);
    const { literals } = shapes;
    this.maker = new CallMaker({ visible: this.entries, canMake, literals, voice: this.voice });
  }

  async find(change: Change): Promise<Witness | undefined> {
    for (const entry of this.entriesFor(change)) {
      const { plan, trials } = await this.trialsOf(entry);
      if (!plan.includes(change.original)) continue;
      let ask: Ask | undefined;
      for (const trial of trials) {
        // A function may expect a sorted list, and on an unsorted one `<` and `<=` can differ harmlessly.
        // So try a moved boundary only on lists whose items are all equal, which are sorted.
        if (change.isBoundary && !trial.every(({ isLevel }) => isLevel)) continue;
        if (!ask || this.script.hasState)
          ask = await this.prompt.open(plan, SLOWDOWN * FUEL, change);
        const witness = await this.firstDifference(trial, ask);
        if (witness) return witness;
      }
    }
    return undefined;
  }

  /** The functions through which to look for `change`. With state, they are tried all together. */
  private entriesFor({ original }: Change): (Entry | undefined)[] {
    if (this.script.hasState) return [undefined];
    const own = this.functions().filter(({ definition }) => definition === original);
    const others = this.functions().filter(({ definition }) => definition !== original);
    if (this.hasOpaque) return [...own, ...others];
    if (own.length > 0) return own;
    return others.filter(({ definition }) => this.script.needs([definition]).has(original));
  }

  private functions(): Entry[] {
    return this.entries.filter(({ shape }) => shape.facts.call);
  }

  private async firstDifference(trial: Trial, ask: Ask): Promise<Witness | undefined> {
    for (const [index, { text, answer }] of trial.entries()) {
      const other = await ask(text);
      if (answersAgree(answer, other)) continue;
      const calls = trial.slice(0, index + 1).map((call) => call.text);
      return { calls, outcome: this.contrast(other, answer) };
    }
    return undefined;
  }

  private contrast(wrong: Answer, right: Answer): string {
    const shown = ({ values }: Answer): string =>
      values.map((value) => this.voice.brief(value)).join(" ") || "nothing";
    if (wrong.error === ENDLESS) return `does not finish, instead of giving ${shown(right)}`;
    if (wrong.error !== undefined) return `has an error, instead of giving ${shown(right)}`;
    if (wrong.printed !== right.printed) return "prints something else";
    const isSubtle = shown(wrong) === shown(right);
    return isSubtle ? "gives another result" : `gives ${shown(wrong)} instead of ${shown(right)}`;
  }

  private async trialsOf(entry: Entry | undefined): Promise<Trials> {
    const known = this.known.get(entry);
    if (known) return known;
    const drafts = entry ? this.callsOf(entry).map((call) => [call]) : this.sessions();
    const lines = drafts.flat().map(({ text }) => text);
    const plan = this.prompt.planFor(lines);
    const asks = new Map<Prompt, Ask>();
    const askerAt = async (prompt: Prompt): Promise<Ask> => {
      const kept = prompt.script.hasState ? undefined : asks.get(prompt);
      const ask = kept ?? (await prompt.open(plans.get(prompt) ?? plan, FUEL));
      asks.set(prompt, ask);
      return ask;
    };
    const plans = new Map(this.others.map((other) => [other, other.planFor(lines)]));
    const trials: Trial[] = [];
    for (const draft of drafts) {
      let trial = await answered(draft, await askerAt(this.prompt));
      // A call that raised an error may have mutated something first, so replay the rest without it.
      for (let count = draft.length; trial.length > 0 && trial.length < count; ) {
        count = trial.length;
        trial = await answered(trial, await askerAt(this.prompt));
      }
      let isAgreed = trial.length > 0;
      for (const other of this.others.filter((each) => trial.every(({ text }) => each.parse(text))))
        isAgreed &&= !(await this.firstDifference(trial, await askerAt(other)));
      if (isAgreed) trials.push(trial);
    }
    this.known.set(entry, { plan, trials });
    return { plan, trials };
  }

  /** Made-up calls and those in the program's own tests, the shortest first. */
  private callsOf(entry: Entry): MadeCall[] {
    const made = Array.from({ length: TRIALS }, (_, index) =>
      this.maker.call(entry, 1 + (index % LARGEST_SIZE)),
    );
    const statements = this.script.statements.filter((each) => this.script.isTest(each));
    const written = nodesOf({ ...this.script.program.module, statements })
      .filter((node) => calleeOf(node) === entry.name)
      .map(({ span }) => ({ text: textOf(span).replace(/\s*\n\s*/g, " "), isLevel: true }));
    const distinct = new Map([...made, ...written].map((call) => [call.text, call]));
    return [...distinct.values()].sort((a, b) => a.text.length - b.text.length);
  }

  private sessions(): MadeCall[][] {
    const random = new Random(1);
    const functions = this.functions();
    return Array.from({ length: functions.length > 0 ? TRIALS : 0 }, (_, index) => {
      // Some bugs need many calls of one function, so each session picks one function half of the
      // time.
      const choices = [...functions, ...Array(functions.length).fill(random.pick(functions))];
      const length = 2 + Math.floor((LONGEST_SESSION * index) / TRIALS);
      return Array.from({ length }, () =>
        this.maker.call(random.pick(choices), 1 + (index % LARGEST_SIZE)),
      );
    });
  }
}

/** Those of `calls` that return, with their answers. */
async function answered(calls: readonly MadeCall[], ask: Ask): Promise<Trial> {
  const trial = [];
  for (const call of calls) {
    const answer = await ask(call.text);
    if (answer.error === undefined) trial.push({ ...call, answer });
  }
  return trial;
}
