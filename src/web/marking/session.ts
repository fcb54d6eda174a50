/** The marking of one problem: the pile, the answer in hand, and each change to it. */

import { type Signal, signal } from "@preact/signals";
import { groupedBy } from "../../marker/grouping.ts";
import type { Answer, Pile, Request, Script } from "../../marker/hand/protocol.ts";
import type { Judgment } from "../../marker/hand/record.ts";
import type { Item, Rubric } from "../../marker/hand/rubric.ts";
import { countOf } from "../../marker/hand/score.ts";
import {
  agree,
  copiedTo,
  isInShare,
  isShareable,
  type Status,
  savedJudgmentOf,
  statusOf,
} from "./answers.ts";
import type { Api } from "./api.ts";
import { Saver } from "./saver.ts";

/** How a marker likes to work. It outlasts a change of problem. */
export interface View {
  readonly hidesNames: boolean;
  readonly together: boolean;
  readonly hasKeys: boolean;
  /** "all", "waiting", "look", "done", or "item ID". */
  readonly filter: string;
  readonly words: string;
  readonly part: number;
  readonly parts: number;
}

const SCRIPTS_KEPT = 50;

export class Session {
  readonly saver: Saver;
  readonly view: Signal<View>;
  readonly rubric: Signal<Rubric>;
  /** Something that the marker must read. */
  readonly notice = signal<string>();
  private readonly answers = signal<ReadonlyMap<string, Answer>>(new Map());
  private groups = new Map<string, Answer[]>();
  private readonly submission = signal<string>();
  private readonly scripts = new Map<string, Promise<Script>>();
  private readonly history: Map<string, Judgment>[] = [];

  /** It starts at the answer with `code`, or else at the first that is not marked. */
  constructor(
    readonly api: Api,
    readonly pile: Pile,
    view: View,
    code?: string,
  ) {
    this.view = signal(view);
    this.rubric = signal(pile.rubric);
    this.saver = new Saver(api, pile.problem, {
      answerOf: (submission) => this.answers.value.get(submission) as Answer,
      onSaved: (answers) => this.replace(answers),
      onRefused: async (message, [submission]) => {
        await this.load().catch(() => {});
        this.submission.value = submission;
        this.notice.value = `Your change was not saved. ${message} This is the mark as it stands.`;
      },
    });
    this.take(pile);
    this.open(this.all().find((it) => it.code === code) ?? this.nextWaiting() ?? this.listed()[0]);
  }

  get current(): Answer | undefined {
    const submission = this.submission.value;
    return submission === undefined ? undefined : this.answers.value.get(submission);
  }

  /** By name, or in no telling order if names are hidden. */
  all(): Answer[] {
    const answers = [...this.answers.value.values()];
    return this.view.value.hidesNames
      ? answers.sort((a, b) => (a.code < b.code ? -1 : 1))
      : answers;
  }

  /** Those that pass the filters. The answer in hand stays, so that it keeps its place. */
  listed(): Answer[] {
    return this.all().filter((it) => it.submission === this.submission.value || this.isWanted(it));
  }

  labelOf({ code, name, submission }: Answer): string {
    if (this.view.value.hidesNames) return `Answer ${code.slice(0, 6)}`;
    return name === submission ? name : `${name} (${submission})`;
  }

  judgmentOf(answer: Answer): Judgment {
    return this.saver.unsaved.value.get(answer.submission) ?? savedJudgmentOf(answer);
  }

  statusOf(answer: Answer): Status {
    const unsaved = this.saver.unsaved.value.get(answer.submission);
    if (unsaved) return unsaved.done ? "done" : "waiting";
    return statusOf(answer, this.rubric.value);
  }

  /** posn's reasons to look that nobody has settled. */
  openFlagsOf(answer: Answer): string[] {
    const { settled } = this.judgmentOf(answer);
    return answer.flags.filter((flag) => !settled.includes(flag));
  }

  /** The other answers with the same work. */
  twinsOf({ work, submission }: Answer): Answer[] {
    return (this.groups.get(work.fingerprint) ?? []).flatMap((twin) =>
      twin.submission === submission ? [] : (this.answers.value.get(twin.submission) as Answer),
    );
  }

  /**
   * The identical answers that can be given `answer`'s mark without asking: they are unmarked, or
   * marked the same.
   */
  followersOf(answer: Answer): Answer[] {
    const judgment = this.judgmentOf(answer);
    return this.twinsOf(answer).filter((twin) => {
      const isUntouched =
        twin.standing.length === 0 && !this.saver.unsaved.value.has(twin.submission);
      const isAlike = (): boolean =>
        this.statusOf(twin) === this.statusOf(answer) &&
        agree(this.judgmentOf(twin), copiedTo(twin, answer, judgment));
      return isUntouched || isAlike();
    });
  }

  scriptOf({ submission }: Answer): Promise<Script> {
    const { scripts } = this;
    const script =
      scripts.get(submission) ?? this.api("script", { problem: this.pile.problem, submission });
    script.catch(() => scripts.delete(submission));
    scripts.set(submission, script);
    if (scripts.size > SCRIPTS_KEPT) scripts.delete(scripts.keys().next().value as string);
    return script;
  }

  setView(change: Partial<View>): void {
    this.view.value = { ...this.view.value, ...change };
    const { current } = this;
    const wanted = current && !this.isWanted(current) && this.all().find((it) => this.isWanted(it));
    if (wanted && !("hidesNames" in change || "together" in change)) this.open(wanted);
  }

  open(answer: Answer | undefined): void {
    this.submission.value = answer?.submission;
    this.notice.value = undefined;
    if (answer === undefined) return;
    const { submission } = answer;
    this.api("claim", { problem: this.pile.problem, submission }).then(
      ({ holder }) => {
        const latest = this.answers.value.get(submission) as Answer;
        if (holder !== latest.holder) this.replace([{ ...latest, holder }]);
      },
      // Ignore a failure here. If the server is down, the next save will say so.
      () => {},
    );
    // The next ones are fetched while this one is read.
    for (const each of [answer, this.nextWaiting(), this.neighbor(1)]) each && this.scriptOf(each);
  }

  step(by: number): void {
    const next = this.neighbor(by);
    if (next) this.open(next);
  }

  /** Changes the mark in hand, and those of its followers or else of `others`. */
  change(changes: Partial<Judgment>, others?: readonly Answer[]): void {
    const { current } = this;
    if (current === undefined) return;
    // A doubtful mark stays unfinished until the marker says again that it is done.
    const before = (answer: Answer): Judgment => ({
      ...this.judgmentOf(answer),
      done: this.statusOf(answer) === "done",
    });
    const judgment = { ...before(current), ...changes };
    const isShared = this.view.value.together && isShareable(current, judgment);
    const twins = others ?? (isShared ? this.followersOf(current) : []);
    this.history.push(new Map([current, ...twins].map((it) => [it.submission, before(it)])));
    this.save(
      new Map([
        [current.submission, judgment],
        ...twins.map((twin) => [twin.submission, copiedTo(twin, current, judgment)] as const),
      ]),
    );
  }

  /** Gives `item` this many times. */
  give({ id }: Item, count: number): void {
    const { current } = this;
    if (current === undefined) return;
    const judgment = this.judgmentOf(current);
    const items = this.rubric.value.items
      .map((item) => ({ id: item.id, count: item.id === id ? count : countOf(judgment, item.id) }))
      .filter((item) => item.count > 0);
    this.change({ items });
  }

  /** Says that the mark in hand is final, and opens the next answer that is not marked. */
  finish(): void {
    const { current } = this;
    if (current === undefined) return;
    const { override } = this.judgmentOf(current);
    const isNews = this.statusOf(current) !== "done";
    if (isNews || (this.view.value.together && this.followersOf(current).some(this.isWaiting)))
      this.change({ done: true, override: override && { ...override, before: current.marks } });
    const next = this.nextWaiting() ?? (isNews ? undefined : this.neighbor(1));
    if (next) this.open(next);
    else this.notice.value = "Nothing in this list is left to mark.";
  }

  undo(): void {
    const earlier = this.history.pop();
    if (earlier === undefined) return;
    this.open(this.answers.value.get(earlier.keys().next().value as string));
    this.save(earlier);
  }

  /** Adds an item to the rubric, or changes one for everyone. */
  async editItem(edit: Omit<Request<"item">, "problem">): Promise<void> {
    try {
      this.rubric.value = (await this.api("item", { problem: this.pile.problem, ...edit })).rubric;
    } catch (error) {
      await this.refresh();
      this.notice.value = `The rubric was not changed. ${(error as Error).message}`;
    }
  }

  /** Takes in what other markers have done. */
  async refresh(): Promise<void> {
    const [answers, rubric] = [this.answers.value, this.rubric.value];
    const pile = await this.api("pile", { problem: this.pile.problem }).catch(() => undefined);
    const isOutdated = this.answers.value !== answers || this.rubric.value !== rubric;
    // Drop the reply if anything changed meanwhile, so that a save is checked against what its
    // marker saw.
    if (pile && !isOutdated && this.saver.unsaved.value.size === 0) this.take(pile);
  }

  private async load(): Promise<void> {
    this.take(await this.api("pile", { problem: this.pile.problem }));
  }

  private take({ rubric, answers }: Pile): void {
    for (const { submission, work, standing } of answers) {
      const old = this.answers.value.get(submission);
      if (old?.work.fingerprint !== work.fingerprint) this.scripts.delete(submission);
      // Undoing must not take back what somebody else has done since.
      if (old?.standing[0]?.revision !== standing[0]?.revision)
        if (this.history.some((step) => step.has(submission))) this.history.length = 0;
    }
    this.rubric.value = rubric;
    this.answers.value = new Map(answers.map((answer) => [answer.submission, answer]));
    this.groups = groupedBy(answers, ({ work }) => (work.fingerprint ? [work.fingerprint] : []));
  }

  private save(changes: ReadonlyMap<string, Judgment>): void {
    // Items that are no longer in the rubric are dropped when a mark is next changed.
    const isKept = ({ id }: { id: string }): boolean =>
      this.rubric.value.items.some((it) => it.id === id);
    const kept = [...changes].map(
      ([name, each]) => [name, { ...each, items: each.items.filter(isKept) }] as const,
    );
    this.saver.save(new Map(kept));
    this.notice.value = undefined;
  }

  private neighbor(by: number): Answer | undefined {
    const listed = this.listed();
    return listed[listed.findIndex(({ submission }) => submission === this.submission.value) + by];
  }

  private nextWaiting(): Answer | undefined {
    const listed = this.listed();
    const at = listed.findIndex(({ submission }) => submission === this.submission.value);
    return [...listed.slice(at + 1), ...listed.slice(0, Math.max(0, at))].find(this.isWaiting);
  }

  private readonly isWaiting = (answer: Answer): boolean =>
    this.statusOf(answer) !== "done" && (answer.holder ?? this.pile.marker) === this.pile.marker;

  private isWanted(answer: Answer): boolean {
    const { filter, words, part, parts, hidesNames } = this.view.value;
    const known = [this.labelOf(answer), ...(hidesNames ? [] : answer.aliases)].join(" ");
    if (!isInShare(answer, part, parts) || !known.toLowerCase().includes(words.toLowerCase()))
      return false;
    if (filter === "all") return true;
    const status = this.statusOf(answer);
    if (filter === "look") return status === "doubtful" || this.openFlagsOf(answer).length > 0;
    if (filter === "waiting" || filter === "done")
      return (status === "done") === (filter === "done");
    return countOf(this.judgmentOf(answer), filter.slice("item ".length)) > 0;
  }

  private replace(answers: readonly Answer[]): void {
    const changed = answers.map((answer) => [answer.submission, answer] as const);
    this.answers.value = new Map([...this.answers.value, ...changed]);
  }
}
