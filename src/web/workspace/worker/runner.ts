/** Run, and the interactions that follow it. */
import type { Image } from "../../../image/index.ts";
import type { Host } from "../../../racket/engine/host.ts";
import {
  execute,
  type Libraries,
  Loader,
  type Program,
  type Run,
} from "../../../racket/engine/index.ts";
import { diagram } from "../../../racket/engine/machine.ts";
import { isPair, showResultWithPictures, type Value } from "../../../racket/engine/values.ts";
import { unreachedSpans } from "../../../recipe/unreached.ts";
import { folderOf } from "../files/file.ts";
import { languageLineOf } from "../files/language.ts";
import { LIMITS, quietHost, WorkFolder } from "./host.ts";
import { testOfMoment } from "./moment-test.ts";
import type { Outbox } from "./outbox.ts";
import type { Drawn, Part, Project, Verdict } from "./protocol.ts";
import { drawn, placeOf, verdictOf } from "./showing.ts";
import type { MomentTest } from "./test-writer.ts";
import { Theater } from "./theater.ts";
import { type Written, WrittenFiles } from "./written.ts";

/** The most characters that are shown of one value. */
const LONGEST_VALUE = 20_000;
/** Each image may take a sixteenth of the pixels that are left, so a flood of them grows coarse. */
const PIXELS_PER_RUN = 32_000_000;
const SHARE_OF_PIXELS = 1 / 16;
const FEWEST_PIXELS = 10_000;
/** This many of the lists that were shown can still be drawn as cells. */
const LISTS_KEPT = 100;

export class Runner {
  readonly theater = new Theater((message) => this.outbox.tell({ kind: "world", message }));
  /** The width at which values are broken into lines. */
  private columns = 80;
  private current: Run | undefined;
  private files: WrittenFiles | undefined;
  private giveLine: ((line: string | undefined) => void) | undefined;
  private readonly lists = new Map<number, Value>();
  private pixelsLeft = PIXELS_PER_RUN;
  private listsShown = 0;
  /** What a handler prints while it is tried for a test is no output of the program. */
  private isMuted = false;

  constructor(
    private readonly libraries: Libraries,
    private readonly outbox: Outbox,
  ) {}

  /** Runs the project's file as DrRacket's Run does. */
  async run(project: Project, columns: number): Promise<Verdict> {
    this.columns = columns;
    this.pixelsLeft = PIXELS_PER_RUN;
    const verdict = await this.start(project, (loader) => loader.open(project.path));
    if (!this.current || verdict.tests === 0 || verdict.error) return verdict;
    return { ...verdict, unreached: unreachedSpans(this.current).map(placeOf) };
  }

  /** Evaluates `text` after the last run or, if there is none, in the language of the project's file. */
  async interact(text: string, project: Project, columns: number): Promise<Verdict[]> {
    this.columns = columns;
    this.pixelsLeft = PIXELS_PER_RUN;
    this.theater.close();
    if (!this.current) {
      const verdict = await this.start(project, (loader) => blankLike(project, loader));
      if (verdict.error) return [verdict];
    }
    const verdicts: Verdict[] = [];
    for await (const report of (this.current as Run).interactions(text)) {
      verdicts.push(verdictOf(report));
      if (report.exited) break;
    }
    return verdicts;
  }

  stop(): void {
    this.current?.interrupt();
    this.answer(undefined);
  }

  /** Gives the program the line that it waits for, or the end of its input. */
  answer(line: string | undefined): void {
    this.giveLine?.(line);
    this.giveLine = undefined;
  }

  takeWritten(): Written[] {
    return this.files?.take() ?? [];
  }

  /** The cons cells of a list that was shown, unless that was long ago. */
  cells(list: number): Drawn | undefined {
    const value = this.lists.get(list);
    if (value === undefined || !this.current) return undefined;
    return drawn(diagram(this.current.machine, [{ name: "list", value }]).image);
  }

  /** A test to add to `text`, the program as it now is. */
  async testOfMoment(text: string): Promise<MomentTest> {
    const { moment } = this.theater;
    if (!moment || !this.current)
      return { refusal: "There is no tick or event to test. Play the world first." };
    this.isMuted = true;
    try {
      return await testOfMoment(moment, this.current, text);
    } finally {
      this.isMuted = false;
    }
  }

  private async start(project: Project, open: (loader: Loader) => Program): Promise<Verdict> {
    this.theater.close();
    this.current = undefined;
    this.lists.clear();
    const host = this.hostFor(project);
    const loader = new Loader(host.files, { libraries: this.libraries, coverage: true });
    const { report } = await execute("run", loader, () => open(loader), {
      host,
      limits: LIMITS,
      show: (value) => this.show(value),
      onStart: (run) => {
        this.current = run;
      },
    });
    return verdictOf(report);
  }

  private hostFor({ files }: Project): Host {
    const print = (isError: boolean, part: () => Part): void => {
      if (!this.isMuted) this.outbox.add({ kind: isError ? "warned" : "printed", parts: [part()] });
    };
    this.files = new WrittenFiles(new WorkFolder(files));
    return {
      ...quietHost([]),
      files: this.files,
      write: (text) => print(false, () => text),
      writeError: (text) => print(true, () => text),
      showPicture: ({ image }, isError) => print(isError, () => this.draw(image)),
      read: () => this.read(),
      playWorld: this.theater.play,
      held: this.theater,
    };
  }

  private async read(): Promise<string | undefined> {
    const machine = this.current?.machine;
    this.outbox.tell({ kind: "reading" });
    const line = await new Promise<string | undefined>((resolve) => {
      this.giveLine = resolve;
    });
    machine?.haltIfInterrupted();
    return line;
  }

  private show(value: Value): void {
    const { program } = this.current as Run;
    const pieces = showResultWithPictures(value, program.style, this.columns, LONGEST_VALUE);
    const parts = pieces.map((piece) =>
      typeof piece === "string" ? piece.slice(0, 2 * LONGEST_VALUE) : this.draw(piece.image),
    );
    this.outbox.add({ kind: "value", parts, list: isPair(value) ? this.keep(value) : undefined });
  }

  private draw(image: Image): Drawn {
    const picture = drawn(image, Math.max(FEWEST_PIXELS, this.pixelsLeft * SHARE_OF_PIXELS));
    this.pixelsLeft -= (picture.bitmap?.width ?? 0) * (picture.bitmap?.height ?? 0);
    return picture;
  }

  private keep(list: Value): number {
    this.lists.delete(this.listsShown - LISTS_KEPT);
    this.lists.set(this.listsShown, list);
    return this.listsShown++;
  }
}

function blankLike({ path, files }: Project, loader: Loader): Program {
  const content = files.find((file) => file.path === path)?.content;
  const language = typeof content === "string" ? languageLineOf(content)?.language : undefined;
  return loader.parse("interactions", "", folderOf(path), language ?? "bsl");
}
