/** A problem that asks for the steps by which an expression is evaluated. */
import { Loader } from "../../racket/engine/index.ts";
import type { Level } from "../../racket/engine/levels.ts";
import { openProgram } from "../../racket/engine/saved.ts";
import {
  ERROR_ANSWER,
  type NumberedStep,
  openStepping,
  type StepViewer,
} from "../../racket/engine/stepping.ts";
import { type Datum, textOf } from "../../racket/engine/text.ts";
import { keywordOf } from "../../racket/engine/tree.ts";
import { counted } from "../../racket/engine/wording.ts";
import { findingOf, refusalOf } from "../finding.ts";
import { Folder, TOP } from "../folder.ts";
import type { Evidence, Finding } from "../marks.ts";
import { Mistake } from "../mistake.ts";
import { type Conditions, runOptions } from "../subject.ts";

export interface StepsSettings {
  readonly id: string;
  readonly level: Level;
  readonly definitions: string;
  readonly expression: string;
}

const MOST_STEPS = 200;
const COLUMNS = 80;
/** What people put between steps. */
const SEPARATOR = /^(?:[-=]*>|=+|[→⇒⟶])$/;

/** The steps that a student must write. Throws a `Mistake` if the problem's own program has none. */
export async function stepsOf(
  { id, level, definitions, expression }: StepsSettings,
  conditions: Conditions,
): Promise<{ steps: NumberedStep[]; viewer: StepViewer }> {
  const files = new Folder(new Map());
  const loader = new Loader(files, { language: level });
  const open = () => loader.blank(`${definitions}\n${expression}`);
  const { stepping, refusal } = await openStepping(
    loader,
    open,
    runOptions({ ...conditions, files }),
  );
  const mistake = (reason: string): Mistake =>
    new Mistake(`problem[${id}] cannot be stepped: ${reason}`);
  if (!stepping) throw mistake(refusal.error?.message ?? refusal.status);
  const { viewer, program } = stepping;
  const last = program.module.statements.length - 1;
  const steps: NumberedStep[] = [];
  for (let next = await stepping.next(); next.kind !== "none"; next = await stepping.next()) {
    if (next.kind === "halted" || next.step.number > MOST_STEPS)
      throw mistake(`it takes more than ${MOST_STEPS} steps`);
    if (next.step.statement !== last) continue;
    const { isAskable, caption } = viewer.view(next.step, COLUMNS);
    if (!isAskable) throw mistake(`nobody can write the step where ${caption}`);
    steps.push(next.step);
  }
  if (steps.length === 0) throw mistake("its expression takes no step");
  return { steps, viewer };
}

/** Marks for the steps that the file at `path` has in order, less any that are wrong. */
export async function trySteps(
  path: string,
  settings: StepsSettings,
  conditions: Conditions,
): Promise<Evidence> {
  const { files } = conditions;
  const { steps, viewer } = await stepsOf(settings, conditions);
  let written: Datum[];
  try {
    written = stepsWrittenIn(
      openProgram(path, files.read(files.resolve(TOP, path)), settings.level).forms,
      settings,
    );
  } catch (thrown) {
    return { share: 0, tests: [], findings: [refusalOf(thrown)] };
  }
  let failure: Finding | undefined;
  let [due, right] = [0, 0];
  for (const { span } of written) {
    const verdicts = steps.slice(due).map((step) => viewer.judge(step, textOf(span)));
    const ahead = verdicts.findIndex(({ kind }) => kind === "right");
    const [verdict] = verdicts;
    if (ahead !== 0) {
      const fault =
        ahead > 0 ? `this leaves out ${counted(ahead, "step")}` : "this is not the next step";
      const hint =
        verdict?.kind === "wrong"
          ? `Evaluate ${verdict.due} next, and copy the rest as it is.`
          : undefined;
      failure ??= findingOf({
        message: verdict ? fault : "there is no step after the last",
        span,
        hint,
      });
    }
    due += ahead + 1;
    if (ahead !== -1) right++;
  }
  if (due < steps.length) {
    const message =
      written.length === 0 ? "no step is written yet" : "right so far, but there are more steps";
    const details = [
      `Write the whole expression after each step. For a step that is an error, write ${ERROR_ANSWER}.`,
    ];
    failure ??= { file: path, message, details };
  }
  return {
    share: right / Math.max(steps.length, written.length),
    tests: [
      { name: "each step follows from the one before", secret: false, passed: !failure, failure },
    ],
    findings: [],
  };
}

/** The file may also hold the problem's definitions, and start from its expression. */
function stepsWrittenIn(forms: readonly Datum[], { expression }: StepsSettings): Datum[] {
  const bare = (code: string): string => code.replace(/\s/g, "");
  const written = forms.filter(
    (form) => !/^(?:define|require)/.test(keywordOf(form)) && !SEPARATOR.test(textOf(form.span)),
  );
  return written.slice(written[0] && bare(textOf(written[0].span)) === bare(expression) ? 1 : 0);
}
