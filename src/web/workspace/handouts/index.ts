/** The student's handouts: the site's own, and those opened from a file or a link. */

import { signal } from "@preact/signals";
import type { Listed } from "../../../marker/handout/list.ts";
import type { Desk } from "../desk.ts";
import { FileProblem, freePath, isSameContent, type WorkFile } from "../files/file.ts";
import { listed } from "../listed.ts";
import type { Notices } from "../notices.ts";
import type { Workers } from "../workers.ts";
import { bytesAt, siteHandouts, webAddress } from "./fetching.ts";
import { type Attempt, attemptAt, type Handout, isSameAssignment } from "./handout.ts";
import { correctStarter, workOf } from "./starting.ts";
import type { HandoutStore } from "./store.ts";

const CORRECTION = "It is a correction";

type Arrival = Omit<Handout, "folder">;

export class Handouts {
  readonly all = signal<readonly Handout[]>([]);
  /** Whether the site's own have come yet. */
  readonly status = signal<"loading" | "loaded" | "failed">("loading");
  /** How far down each one's text was last read, in pixels, by folder. */
  readonly readTo = new Map<string, number>();
  /** They arrive one at a time, so that two are never given one folder. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: HandoutStore,
    private readonly desk: Desk,
    private readonly workers: Workers,
    private readonly notices: Notices,
  ) {}

  attemptAt(path: string): Attempt | undefined {
    return attemptAt(path, this.all.value);
  }

  workOf(attempt: Attempt): WorkFile[] {
    return workOf(this.desk.shelf, attempt);
  }

  at(folder: string | undefined): Handout | undefined {
    return this.all.value.find((handout) => handout.folder === folder);
  }

  /** Takes in what the browser has kept, and then the latest of each that has an address. */
  async refresh(): Promise<void> {
    const listing = siteHandouts().catch(() => undefined);
    await this.inTurn(() => this.loadKept());
    const list = await listing;
    const sources = list?.map(({ address }) => webAddress(address)) ?? [];
    const linked = this.all.value.flatMap(({ source }) =>
      source === undefined || sources.includes(source) ? [] : source,
    );
    // With no connection, what was kept goes on working.
    for (const address of linked) this.follow([{ address }], false);
    const isWhole = list && (await this.follow(list, true));
    this.status.value = isWhole ? "loaded" : "failed";
  }

  /** Adds the handout `bytes`, or corrects the one that is there. Gives it, unless cancelled. */
  add(bytes: Uint8Array, name: string, source?: string): Promise<Handout | undefined> {
    return this.inTurn(async () => {
      await this.loadKept();
      const arrival = await this.read(bytes, name, source);
      const { corrected, doubtful } = this.earlier(arrival);
      if (corrected && isSameContent(corrected.bytes, bytes) && (corrected.source || !source))
        return corrected;
      // Keep following its address, so that opening an old file does not stop later corrections.
      if (corrected && !corrected.isBuiltIn) {
        const { isListed } = corrected;
        return this.keep({ ...arrival, isListed, source: source ?? corrected.source }, corrected);
      }
      if (!doubtful) return this.keep(arrival, corrected);
      const choice = await this.notices.ask(
        `Is “${arrival.title}” a correction of “${doubtful.title}”?`,
        `A correction replaces the text and the tests, and keeps your work in ${doubtful.folder}. Another assignment gets a folder of its own.`,
        [CORRECTION, "It is another assignment"],
      );
      if (choice === undefined) return undefined;
      return this.keep(arrival, choice === CORRECTION ? doubtful : undefined);
    });
  }

  /** The student's files stay. A built-in handout that it had replaced comes back. */
  async remove({ folder, title }: Handout): Promise<void> {
    await this.inTurn(() => this.store.erase(folder).catch(() => {}));
    this.all.value = this.all.value.filter((handout) => handout.folder !== folder);
    this.notices.flash(`“${title}” is removed. Your files are kept.`);
    await this.refresh();
  }

  /** Fetches `entries` together, and takes them in their order. Gives whether all of them came. */
  private async follow(entries: readonly Listed[], isListed: boolean): Promise<boolean> {
    const fetched = await Promise.allSettled(entries.map(({ address }) => bytesAt(address)));
    const taken = entries.map(async ({ address, isBuiltIn, answers }, at) => {
      const result = fetched[at];
      if (result?.status !== "fulfilled") throw result?.reason;
      await this.inTurn(async () => {
        const arrival = await this.read(result.value, address, webAddress(address));
        const { corrected } = this.earlier(arrival);
        const isOvertaken = this.all.value.some(
          (other) => !other.isBuiltIn && other.folder === `${arrival.name}/`,
        );
        if (isBuiltIn && isOvertaken) return;
        if (isListed || corrected)
          await this.keep({ ...arrival, isListed, isBuiltIn, answers }, corrected);
      });
    });
    return (await Promise.allSettled(taken)).every(({ status }) => status === "fulfilled");
  }

  private async loadKept(): Promise<void> {
    for (const { folder, bytes, source } of await this.store.load().catch(() => [])) {
      const held = this.at(folder);
      if (held && isSameContent(held.bytes, bytes)) continue;
      const arrival = await this.read(bytes, folder, source).catch(() => undefined);
      if (arrival) this.show({ ...arrival, folder, isListed: false });
    }
  }

  private async read(bytes: Uint8Array, name: string, source?: string): Promise<Arrival> {
    const known = this.all.value.find((handout) => isSameContent(handout.bytes, bytes));
    const outline = known ?? (await this.workers.helper.ask("outlineOf", bytes));
    if ("refusal" in outline) throw new FileProblem(`${name} ${outline.refusal}.`);
    const { title, summary, due, isPractice, starter } = outline;
    return { name: outline.name, title, summary, due, isPractice, starter, bytes, source };
  }

  /** The handout that `arrival` corrects or, failing that, one that it may correct. */
  private earlier(arrival: Arrival): { corrected?: Handout; doubtful?: Handout } {
    const { source, name, bytes } = arrival;
    const namesakes = this.all.value.filter((old) => old.name === name);
    const isFromElsewhere = (old: Handout): boolean =>
      !old.isBuiltIn && old.source !== undefined && source !== undefined;
    const corrected =
      namesakes.find((old) => source !== undefined && old.source === source) ??
      namesakes.find((old) => isSameContent(old.bytes, bytes)) ??
      namesakes.find((old) => isSameAssignment(old, arrival) && !isFromElsewhere(old));
    return corrected ? { corrected } : { doubtful: namesakes.findLast((old) => !old.isBuiltIn) };
  }

  private async keep(arrival: Arrival, old: Handout | undefined): Promise<Handout> {
    const isChanged = old !== undefined && !isSameContent(old.bytes, arrival.bytes);
    if (old && !isChanged && old.source === arrival.source && old.isListed === arrival.isListed)
      return old;
    const taken = this.all.value.map(({ folder }) => folder.slice(0, -1));
    const handout = { ...arrival, folder: old?.folder ?? `${freePath(arrival.name, taken)}/` };
    this.show(handout);
    if (isChanged) this.correct(old, handout);
    if (handout.isBuiltIn) return handout;
    await this.store.save(handout).catch(() => {
      if (!handout.isListed)
        this.notices.show(`This browser cannot keep “${handout.title}”. Open it again next time.`);
    });
    return handout;
  }

  private correct(old: Handout, next: Handout): void {
    const unused = correctStarter(this.desk.shelf, old, next);
    const run = (): void => void this.desk.addTogether(unused, `${next.name}-starter`);
    const news = `“${next.title}” is updated. Your work is kept.`;
    const more = `The starter has changed too, in ${listed(unused.map(({ path }) => path))}.`;
    if (unused.length === 0) this.notices.show(news);
    else this.notices.show(`${news} ${more}`, { label: "Show the new starter", run });
  }

  private show(handout: Handout): void {
    const others = this.all.value.filter(({ folder }) => folder !== handout.folder);
    const inOrder = (a: Handout, b: Handout): number =>
      Number(a.isBuiltIn ?? false) - Number(b.isBuiltIn ?? false) ||
      (a.isBuiltIn ? 0 : a.folder.localeCompare(b.folder, "en", { numeric: true }));
    this.all.value = [...others, handout].sort(inOrder);
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }
}
