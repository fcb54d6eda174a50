/** `posn step --quiz`: the student writes each step before seeing it. */
import type { Report } from "../../racket/engine/index.ts";
import {
  type Arrival,
  ERROR_ANSWER,
  type NumberedStep,
  type Stepping,
  type Verdict,
} from "../../racket/engine/stepping.ts";
import { abridged } from "../../racket/engine/values.ts";
import { counted } from "../../racket/engine/wording.ts";
import { openPrompt, type Prompt } from "../run/prompt.ts";
import { readEntry } from "../run/prompt-entry.ts";
import type { ProgramOutput } from "../terminal/output.ts";
import { inert, type Paint, painterFor } from "../terminal/terminal.ts";
import {
  formatForm,
  formatOutcome,
  formatStep,
  headingOf,
  NO_STEPS,
  terminalColumns,
} from "./text.ts";

const RULES = `Write the whole form as it is after one step. For a step that is an error,
write "${ERROR_ANSWER}", and for an image, "image". An empty line shows the step,
and Ctrl-D leaves.`;

/** A verdict that settles a question, or else the student's wish to be shown the step. */
type Reply = Exclude<Verdict, { kind: "unreadable" }> | { readonly kind: "skipped" };

/** Asks for the current step and those after it. */
export async function quiz(stepping: Stepping, output: ProgramOutput): Promise<Report> {
  const paint = painterFor(process.stdout);
  const prompt = openPrompt({ names: () => [], interrupt: () => stepping.interrupt() });
  const replies: Reply[] = [];
  const { current } = stepping;
  console.log(current ? RULES : NO_STEPS);
  let arrival: Arrival = current ? { kind: "step", step: current } : { kind: "none" };
  for (; arrival.kind === "step"; arrival = await stepping.next()) {
    output.finishLine();
    const view = stepping.viewer.view(arrival.step, terminalColumns());
    if (!view.isAskable) {
      process.stdout.write(formatStep(view, paint));
      continue;
    }
    process.stdout.write(headingOf(view, paint, false) + formatForm(view.before, paint));
    const reply = await ask(arrival.step, stepping, prompt);
    if (!reply) break;
    replies.push(reply);
    process.stdout.write(responseTo(reply, paint));
    if (reply.kind === "wrong") process.stdout.write(formatForm(view.before, paint, "bgGreen"));
    if (reply.kind !== "right" || !view.after) process.stdout.write(formatOutcome(view, paint));
  }
  prompt.close();
  const right = replies.filter(({ kind }) => kind === "right").length;
  if (replies.length > 0) console.log(`\n${right} of ${counted(replies.length, "step")} right.`);
  return arrival.kind === "halted" ? arrival.report : stepping.report();
}

/** Asks until there is an answer that can be read. It gives nothing if the student leaves. */
async function ask(
  step: NumberedStep,
  stepping: Stepping,
  prompt: Prompt,
): Promise<Reply | undefined> {
  for (let answer = await readEntry(prompt); answer; answer = await readEntry(prompt)) {
    if (answer.trim() === "") return { kind: "skipped" };
    const verdict = stepping.viewer.judge(step, answer);
    if (verdict.kind !== "unreadable") return verdict;
    console.log(`${inert(verdict.message)}\nTry again.`);
  }
  return undefined;
}

function responseTo(reply: Reply, paint: Paint): string {
  if (reply.kind === "skipped") return "";
  if (reply.kind === "right") return `${paint("green", "Right.")}\n`;
  const outcome = reply.result === undefined ? "is an error" : `becomes ${abridged(reply.result)}`;
  return `${paint("red", "Not quite.")} ${inert(`${abridged(reply.due)} was due, and it ${outcome}`)}\n`;
}
