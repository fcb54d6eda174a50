/** Runs and reviews one submission, in workers that have no origin and so cannot act as the marker. */

import { signal } from "@preact/signals";
import { fromBase64 } from "../../image/files/bytes.ts";
import { type Finding, located } from "../../marker/marks.ts";
import type { WorkFile } from "../workspace/files/file.ts";
import type { News, Note, Part, Verdict } from "../workspace/worker/protocol.ts";
import { isolatedAddress, Link, Terminated } from "../workspace/workers.ts";
import { WorldScreen } from "../workspace/world-screen.ts";
import type { Api } from "./api.ts";

const COLUMNS = 80;
const MOST_PARTS = 500;
const REVIEW_SECONDS = 20;

export class Player {
  /** What the program has printed. It is unset until the program is run. */
  readonly output = signal<readonly Part[]>();
  readonly reviews = signal<ReadonlyMap<string, readonly Finding[]>>(new Map());
  screen: WorldScreen | undefined;
  private link: Link | undefined;
  private reviewer: Link | undefined;
  private files: Promise<WorkFile[]> | undefined;
  private path = "";
  private isReading = false;

  constructor(
    private readonly api: Api,
    private readonly submission: string,
  ) {}

  async run(path: string): Promise<void> {
    this.stop();
    const runner = new Link((news) => this.hear(news), isolatedAddress());
    this.link = runner;
    this.path = path;
    this.screen = new WorldScreen({ runner });
    this.output.value = [];
    await this.attempt(async () => {
      const verdict = await runner.ask("run", { path, files: await this.filesOf() }, COLUMNS);
      this.report(verdict);
      if (!verdict.error) this.print("The program has run.\n");
    });
  }

  /** Evaluates `text` in the program, or gives it the line that it waits for. */
  async enter(text: string): Promise<void> {
    const { link, path, isReading } = this;
    this.print(`${isReading ? "" : "> "}${text}\n`);
    this.isReading = false;
    if (isReading) link?.tell("answer", `${text}\n`);
    else
      await this.attempt(async () => {
        const verdicts = await link?.ask(
          "interact",
          text,
          { path, files: await this.filesOf() },
          COLUMNS,
        );
        for (const verdict of verdicts ?? []) this.report(verdict);
      });
  }

  async review(path: string): Promise<void> {
    const show = (findings: readonly Finding[]): void => {
      this.reviews.value = new Map(this.reviews.value).set(path, findings);
    };
    this.reviewer?.end(new Terminated());
    const reviewer = new Link(() => {}, isolatedAddress());
    this.reviewer = reviewer;
    const timer = setTimeout(
      () => reviewer.end(new Error(`The review took more than ${REVIEW_SECONDS} seconds.`)),
      REVIEW_SECONDS * 1000,
    );
    try {
      const { remarks, error } = await reviewer.ask("review", {
        path,
        files: await this.filesOf(),
      });
      show([...(error ? [error] : []), ...remarks].map(findingOf));
    } catch (error) {
      if (!(error instanceof Terminated)) show([{ message: (error as Error).message }]);
    } finally {
      clearTimeout(timer);
      reviewer.end(new Terminated());
    }
  }

  stop(): void {
    this.screen?.close();
    this.link?.end(new Terminated());
    this.isReading = false;
    this.output.value = undefined;
  }

  close(): void {
    this.stop();
    this.reviewer?.end(new Terminated());
  }

  private filesOf(): Promise<WorkFile[]> {
    this.files ??= this.api("files", { submission: this.submission }).then(
      ({ files }) =>
        files.map(([path, base64]) => ({ path, content: new Uint8Array(fromBase64(base64)) })),
      (error) => {
        this.files = undefined;
        throw error;
      },
    );
    return this.files;
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    await work().catch((error) => error instanceof Terminated || this.print(`${error.message}\n`));
  }

  private hear(news: News): void {
    if (news.kind === "world") this.screen?.hear(news.message);
    else if (news.kind === "reading") this.isReading = true;
    else
      this.print(
        ...news.items.flatMap(({ kind, parts }) => (kind === "value" ? [...parts, "\n"] : parts)),
      );
  }

  private report({ tests, failed, failures, error }: Verdict): void {
    const notes = [...failures, ...(error ? [error] : [])];
    this.print(...notes.map((note) => `${located(findingOf(note))}\n`));
    if (tests > 0) this.print(`${tests - failed} of its own ${tests} tests passed.\n`);
  }

  private print(...parts: Part[]): void {
    const { value } = this.output;
    if (value) this.output.value = [...value, ...parts].slice(-MOST_PARTS);
  }
}

function findingOf({ message, place, details }: Note): Finding {
  return { message, details, file: place?.path, line: place?.line };
}
