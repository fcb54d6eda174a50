/** Everything that the page may ask of the language. Each public method is one request. */
import { ImageError, ImageLimitError } from "../../../image/index.ts";
import { execute, Loader, type Run } from "../../../racket/engine/index.ts";
import { BuiltInLibraries } from "../../../racket/library/libraries.ts";
import { imageOfStored } from "../../../racket/syntax/saved/wxme/snips.ts";
import { Damage } from "../../../racket/syntax/saved/wxme/stream.ts";
import type { Input } from "../../../world/index.ts";
import { filesIn, zipOf } from "../files/archive.ts";
import { bytesOf } from "../files/disk.ts";
import { FileProblem, type WorkFile } from "../files/file.ts";
import { readPicture } from "../files/pictures.ts";
import WARM_UP from "../starters/welcome.rkt?raw";
import { Analyst } from "./analyst.ts";
import { quietHost } from "./host.ts";
import type { Outbox } from "./outbox.ts";
import type { Drawn, Project } from "./protocol.ts";
import { tryPublicTests } from "./public-tests.ts";
import { reviewOf, type ShownReview, templatesOf } from "./recipe.ts";
import { Runner } from "./runner.ts";
import { drawn } from "./showing.ts";
import { type Move, type Moved, Tutor } from "./tutor.ts";

export class Service {
  private readonly libraries = new BuiltInLibraries();
  private readonly analyst = new Analyst(this.libraries);
  private readonly tutor = new Tutor(this.libraries);
  private readonly runner = new Runner(this.libraries, this.outbox);
  private reviewed: Run | undefined;

  constructor(private readonly outbox: Outbox) {}

  readonly check = this.analyst.check.bind(this.analyst);
  readonly names = this.analyst.names.bind(this.analyst);
  readonly explain = this.analyst.explain.bind(this.analyst);

  readonly run = this.runner.run.bind(this.runner);
  readonly interact = this.runner.interact.bind(this.runner);
  readonly answer = this.runner.answer.bind(this.runner);
  readonly cells = this.runner.cells.bind(this.runner);
  readonly testOfMoment = this.runner.testOfMoment.bind(this.runner);

  readonly step = this.tutor.move.bind(this.tutor);
  readonly judge = this.tutor.judge.bind(this.tutor);

  readonly templates = templatesOf;
  readonly publicTests = tryPublicTests;
  readonly bytesOf = bytesOf;
  readonly zipOf = zipOf;

  /** Runs a small program, so that the student's first one finds the language's code compiled. */
  async warmUp(): Promise<void> {
    const host = quietHost([]);
    const loader = new Loader(host.files, { libraries: this.libraries, coverage: true });
    await execute("test", loader, () => loader.parse("warm-up", WARM_UP), { host });
  }

  stop(): void {
    this.runner.stop();
    this.tutor.stop();
    this.reviewed?.interrupt();
  }

  toWorld(input: Input): void {
    this.runner.theater.send(input);
  }

  frameTaken(): void {
    this.runner.theater.ready();
  }

  startSteps(project: Project, move: Move, columns: number): Promise<Moved> {
    const host = { ...quietHost(project.files), playWorld: this.runner.theater.play };
    return this.tutor.open(project, host, move, columns);
  }

  review(project: Project): Promise<ShownReview> {
    return reviewOf(project, this.libraries, (run) => {
      this.reviewed = run;
    });
  }

  /** The files in one that was chosen or dropped, or the reason why it cannot be opened. */
  async filesIn(chosen: File): Promise<WorkFile[] | string> {
    try {
      return await filesIn(chosen);
    } catch (error) {
      if (error instanceof FileProblem) return error.message;
      throw error;
    }
  }

  /** A picture in a program's text. */
  picture(spelled: string): Drawn {
    try {
      return drawn(imageOfStored(readPicture(spelled)));
    } catch (error) {
      if (![Damage, ImageError, ImageLimitError].some((Kind) => error instanceof Kind)) throw error;
      return { width: 0, height: 0, description: "A picture that cannot be read" };
    }
  }
}
