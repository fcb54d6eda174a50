/** Makes calls of a program, and tells whether two versions of it answer alike. */

import { readAll } from "../racket/engine/text.ts";
import {
  type Module,
  parseModule,
  type Statement,
  scopeWithin,
  variablesOf,
} from "../racket/engine/tree.ts";
import {
  divide,
  isAlike,
  isExact,
  isNumber,
  Problem,
  Procedure,
  type Real,
  Struct,
  type Value,
  within,
} from "../racket/engine/values.ts";
import type { Change } from "./changes.ts";
import { type Script, type Setting, targetsIn } from "./script.ts";

/** What came of one call. */
export interface Answer {
  readonly values: readonly Value[];
  readonly printed: string;
  /** Set if it did not return. */
  readonly error?: string;
}

/** One version of a module, at whose prompt calls are made. */
export class Prompt {
  private readonly parsed = new Map<string, Statement | undefined>();

  constructor(
    readonly script: Script,
    private readonly module: Module,
    private readonly setting: Setting,
  ) {}

  /** `text` as a statement, unless the module's language or names do not allow it. */
  parse(text: string): Statement | undefined {
    if (this.parsed.has(text)) return this.parsed.get(text);
    let statement: Statement | undefined;
    try {
      const forms = readAll({ name: "interactions", text }, this.script.program.reading);
      [statement] = parseModule(forms, scopeWithin(this.module)).statements;
    } catch (thrown) {
      if (!(thrown instanceof Problem)) throw thrown;
    }
    this.parsed.set(text, statement);
    return statement;
  }

  /** The statements to carry out before making `calls`. */
  planFor(calls: readonly string[]): Statement[] {
    const statements = calls.flatMap((text) => this.parse(text) ?? []);
    const targets = targetsIn(statements);
    const isUsed = (each: Statement): boolean => variablesOf(each).some((it) => targets.has(it));
    return this.script.planFor(this.script.statements.filter(isUsed));
  }

  /** Starts an instance by `plan`, and gives what makes a call of it. */
  async open(plan: readonly Statement[], fuel: number, change?: Change): Promise<Ask> {
    const { script } = this;
    let answer = { values: [] as Value[], printed: "" };
    const options = this.setting();
    const write = (text: string): void => {
      answer.printed += text;
    };
    const show = (value: Value): void => void answer.values.push(value);
    const run = script.newRun({ ...options, host: { ...options.host, write }, show }, fuel);
    const loading = await script.perform(run, plan, change);
    return async (text) => {
      answer = { values: [], printed: "" };
      const statement = this.parse(text);
      if (statement === undefined) return { ...answer, error: "it cannot be written" };
      const { error } = loading.error ? loading : await script.perform(run, [statement]);
      return { ...answer, error: error?.steps ? ENDLESS : error?.message };
    };
  }
}

export type Ask = (text: string) => Promise<Answer>;

export const ENDLESS = "it does not finish";

/** No more than a `check-within` may well allow. */
const isClose = within(divide(1, 20) as Real);

/** Could no test tell these apart? They may come from different programs. */
export function answersAgree(one: Answer, other: Answer): boolean {
  if (one.error !== undefined || other.error !== undefined) return one.error === other.error;
  return one.printed === other.printed && allAgree(one.values, other.values);
}

function allAgree(ones: readonly Value[], others: readonly Value[]): boolean {
  return (
    ones.length === others.length &&
    ones.every((one, index) => isAlike(one, others[index] as Value, judge))
  );
}

function judge(a: Value, b: Value): boolean | undefined {
  if (a instanceof Procedure && b instanceof Procedure) return true;
  if (isNumber(a) && isNumber(b) && !(isExact(a) && isExact(b))) return isClose(a, b) || undefined;
  if (!(a instanceof Struct && b instanceof Struct)) return undefined;
  if (a.type.shape.name !== b.type.shape.name) return false;
  if (!a.type.isTransparent) return true;
  return a.type === b.type ? undefined : allAgree(a.fields(), b.fields());
}
