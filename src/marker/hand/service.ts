/** Answers the marking page, wherever the hand marks are kept. */
import * as v from "valibot";
import { toBase64 } from "../../image/files/bytes.ts";
import { encodeUtf8 } from "../../racket/engine/text.ts";
import type { Assignment, Problem } from "../assignment/index.ts";
import type { Contents } from "../folder.ts";
import type { Marks, ProblemMarks } from "../marks.ts";
import { aliasesOf, type Student } from "../people/person.ts";
import type { Result } from "../results/result.ts";
import { escapedDeductions } from "../results/standings.ts";
import { automaticOf } from "./apply.ts";
import type { Ledger, Owner, Presence } from "./ledger.ts";
import { type Action, type Answer, type Replies, type Request, requests } from "./protocol.ts";
import { type HandMark, type HandRecord, type Judgment, type Sitting, stampOf } from "./record.ts";
import { type HasRubric, rubricOf } from "./rubric.ts";
import { digestOf } from "./work.ts";

/** A submission, with the marks that posn itself gave it. */
export interface Paper {
  readonly submission: string;
  readonly students: readonly Student[];
  readonly marks: Omit<Marks, "sources">;
}

/**
 * Where hand marks are kept. Its writes are synchronous, so that no other request can run between
 * checking a revision and saving the next.
 */
export interface HandStore {
  readonly assignment: Pick<Assignment, "title" | "problems">;
  readonly ledger: Ledger;
  /** Set if submissions can leave the class. It must be the one that `withHandMarks` is given. */
  readonly isPresent?: Presence;
  /** Those that markers are shown. */
  papers(): readonly Paper[];
  /** What each of those comes to, with its hand marks and its lateness. */
  results(): readonly Result[];
  paperCalled(submission: string): Paper | undefined;
  marksOf(submission: string): Marks;
  filesOf(submission: string): Promise<Contents>;
  /** Keeps `records` for good, or throws. The caller adds them to the ledger. */
  append(records: readonly HandRecord[]): void;
  claim?(submission: string, problem: string, marker: string): void;
  holderOf?(submission: string, problem: string): string | undefined;
}

export interface Reply {
  readonly status: 200 | Refusal["status"];
  readonly body: object;
}

class Refusal extends Error {
  constructor(
    readonly status: 400 | 404 | 409,
    message: string,
  ) {
    super(message);
  }
}

/** The reply to one request of the page. The caller has made sure that it comes from a marker. */
export async function answer(
  store: HandStore,
  sitting: Sitting,
  action: string,
  body: unknown,
): Promise<Reply> {
  try {
    if (!Object.hasOwn(requests, action)) throw new Refusal(404, "There is no such request.");
    const { success, output, issues } = v.safeParse(requests[action as Action], body);
    if (!success)
      throw new Refusal(400, `The request has a wrong ${v.getDotPath(issues[0]) ?? "form"}.`);
    return { status: 200, body: await new Desk(store, sitting)[action as Action](output as never) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { status: error.status, body: { error: error.message } };
  }
}

export function ownerOf({ submission, students }: Omit<Paper, "marks">): Owner {
  return { submission, students: students.map(({ key }) => key) };
}

/** One marker's view of the store. It has a method for each action. */
export class Desk {
  constructor(
    private readonly store: HandStore,
    private readonly sitting: Sitting,
  ) {}

  pile(request: Request<"pile">): Replies["pile"] {
    const { title, problems } = this.store.assignment;
    const first =
      problems.find((each: HasRubric) => each.rubric?.marks) ??
      problems.find((each: HasRubric) => each.rubric) ??
      problems[0];
    const problem = this.problemCalled(request.problem ?? first?.id ?? "");
    const escapes = escapedDeductions(this.store.results(), problem.id);
    const answers = this.store.papers().map((paper) => {
      const answer = this.answerIn(paper, problem.id);
      const flag = escapes.get(paper.submission);
      return flag ? { ...answer, flags: [...answer.flags, flag] } : answer;
    });
    return {
      title,
      marker: this.sitting.marker,
      problems: problems.map(({ id, title }) => ({ id, title })),
      problem: problem.id,
      file: problem.file,
      rubric: rubricOf(problem, this.store.ledger),
      answers,
    };
  }

  script({ problem, submission }: Request<"script">): Replies["script"] {
    const marks = this.store.marksOf(this.paperCalled(submission).submission);
    return { results: resultsIn(marks, problem), sources: marks.sources };
  }

  async files({ submission }: Request<"files">): Promise<Replies["files"]> {
    const contents = await this.store.filesOf(this.paperCalled(submission).submission);
    const files = [...contents].map(
      ([path, content]) =>
        [path, toBase64(typeof content === "string" ? encodeUtf8(content) : content)] as const,
    );
    return { files };
  }

  claim({ problem, submission }: Request<"claim">): Replies["claim"] {
    const { marker } = this.sitting;
    const { holder = marker } = this.answerOf(submission, problem);
    if (holder === marker) this.store.claim?.(submission, problem, marker);
    return { holder: this.store.holderOf?.(submission, problem) };
  }

  save({ problem, answers }: Request<"save">): Replies["save"] {
    const rubric = rubricOf(this.problemCalled(problem), this.store.ledger);
    if (new Set(answers.map(({ submission }) => submission)).size < answers.length)
      throw new Refusal(400, "The request has an answer twice.");
    const marks = answers.map(({ submission, fingerprint, basedOn, judgment }) => {
      const current = this.answerOf(submission, problem);
      if (fingerprint !== current.work.fingerprint)
        throw new Refusal(409, "The work has changed since you opened it.");
      checkBasis(basedOn, current.standing);
      const stray = judgment.items.find(({ id }) => !rubric.items.some((item) => item.id === id));
      if (stray) throw new Refusal(409, `The rubric no longer has ${stray.id}.`);
      const most = current.outOf + rubric.marks;
      if (judgment.override && judgment.override.marks > most)
        throw new Refusal(400, `The problem is worth only ${most}.`);
      return this.markOf(current, problem, judgment);
    });
    this.keep(marks);
    return { answers: marks.map(({ submission }) => this.answerOf(submission, problem)) };
  }

  item({ problem: name, id, basedOn, text, worth }: Request<"item">): Replies["item"] {
    const { ledger } = this.store;
    const problem: HasRubric = this.problemCalled(name);
    const item = rubricOf(problem, ledger).items.find((each) => each.id === id);
    if (id !== undefined && !item) throw new Refusal(409, `The rubric no longer has ${id}.`);
    checkBasis(basedOn, item?.edits ?? []);
    const stamp = stampOf(this.sitting, name, ledger.editsOf(name).get(id ?? "") ?? []);
    const written = problem.rubric?.items.find((each) => each.id === id);
    this.keep([
      {
        kind: "item",
        ...stamp,
        // New items are listed in the order of their ids.
        id: id ?? `added-${this.sitting.now.toString(36)}-${stamp.revision.slice(0, 4)}`,
        text,
        worth,
        written: written && { text: written.text, worth: written.worth },
      },
    ]);
    return { rubric: rubricOf(problem, ledger) };
  }

  answerOf(submission: string, problem: string): Answer {
    return this.answerIn(this.paperCalled(submission), problem);
  }

  private answerIn(paper: Paper, problem: string): Answer {
    const { submission, students, marks } = paper;
    const results = resultsIn(marks, problem);
    const automatic = automaticOf(results);
    const { ledger, isPresent } = this.store;
    return {
      ...automatic,
      submission,
      code: digestOf([this.store.assignment.title, submission]).slice(0, 8),
      name: students.map(({ name, key }) => name ?? key).join(" & ") || submission,
      aliases: [...new Set([submission, ...students.flatMap(aliasesOf)])],
      flags: [...marks.flags, ...results.flags],
      standing: ledger.marksOf(ownerOf(paper), problem, automatic.work.fingerprint, isPresent),
      holder: this.store.holderOf?.(submission, problem),
    };
  }

  /** A record of `judgment`, which replaces the answer's current hand marks. */
  markOf({ submission, standing, work }: Answer, problem: string, judgment: Judgment): HandMark {
    return {
      kind: "mark",
      ...stampOf(this.sitting, problem, standing),
      submission,
      students: this.paperCalled(submission).students.map(({ key }) => key),
      work: { files: [...work.files], fingerprint: work.fingerprint },
      judgment,
    };
  }

  keep(records: readonly HandRecord[]): void {
    if (records.length === 0) return;
    this.store.append(records);
    this.store.ledger.add(records);
  }

  private problemCalled(id: string): Problem {
    const problem = this.store.assignment.problems.find((each) => each.id === id);
    if (problem === undefined) throw new Refusal(404, `There is no problem ${id}.`);
    return problem;
  }

  private paperCalled(submission: string): Paper {
    const paper = this.store.paperCalled(submission);
    if (paper === undefined) throw new Refusal(404, "There is no such submission.");
    return paper;
  }
}

function resultsIn({ problems }: Paper["marks"], id: string): ProblemMarks {
  const results = problems.find((each) => each.id === id);
  if (results === undefined) throw new Refusal(404, `There is no problem ${id}.`);
  return results;
}

function checkBasis(basedOn: readonly string[], standing: readonly HandRecord[]): void {
  const unseen = standing.find(({ revision }) => !basedOn.includes(revision));
  if (unseen) throw new Refusal(409, `${unseen.marker} has changed this since you opened it.`);
}
