/** Everything that the page may ask of the language. A tool is loaded when it is first asked for. */
import { ImageError, ImageLimitError, loadFont } from "../../../image/index.ts";
import {
  BuiltInLibraries,
  execute,
  type Libraries,
  Loader,
  type Run,
} from "../../../racket/engine/index.ts";
import { Damage, imageOfStored } from "../../../racket/engine/saved.ts";
import type { Input } from "../../../world/index.ts";
import type { Opened } from "../files/chosen.ts";
import { bytesOf } from "../files/disk.ts";
import type { WorkFile } from "../files/file.ts";
import { readPicture } from "../files/pictures.ts";
import type { Outline } from "../handouts/handout.ts";
import WARM_UP from "../starters/welcome.rkt?raw";
import type { Advice } from "./advice.ts";
import type { ShownBugs } from "./bugs.ts";
import type { Checked } from "./exercises.ts";
import { quietHost } from "./host.ts";
import type { Outbox } from "./outbox.ts";
import type { Drawn, Project } from "./protocol.ts";
import type { TriedProblem } from "./public-tests.ts";
import type { ShownReview, ShownTemplates } from "./recipe.ts";
import { Runner } from "./runner.ts";
import { drawn } from "./showing.ts";
import type { Tested } from "./testing.ts";
import type { Judgment, Move, Moved, Tutor } from "./tutor.ts";

/** A service that has run a small program, so that the student's first one starts quickly. */
export async function startService(outbox: Outbox): Promise<Service> {
  // Text that is drawn before its font has come would differ from the same text drawn later.
  const font = loadFont();
  const libraries = new BuiltInLibraries();
  const host = quietHost([]);
  const loader = new Loader(host.files, { libraries, coverage: true });
  await execute("test", loader, () => loader.parse("warm-up", WARM_UP), { host });
  await font;
  return new Service(libraries, outbox);
}

/** Each public member is one request. */
export class Service {
  private readonly runner = new Runner(this.libraries, this.outbox);
  private advice: Advice | undefined;
  private tutor: Tutor | undefined;
  private checked: Run | undefined;

  readonly run = this.runner.run.bind(this.runner);
  readonly interact = this.runner.interact.bind(this.runner);
  readonly answer = this.runner.answer.bind(this.runner);
  readonly takeWritten = this.runner.takeWritten.bind(this.runner);
  readonly cells = this.runner.cells.bind(this.runner);
  readonly testOfMoment = this.runner.testOfMoment.bind(this.runner);

  readonly bytesOf = bytesOf;

  constructor(
    private readonly libraries: Libraries,
    private readonly outbox: Outbox,
  ) {}

  stop(): void {
    this.runner.stop();
    this.tutor?.stop();
    this.checked?.interrupt();
  }

  toWorld(input: Input): void {
    this.runner.theater.send(input);
  }

  frameTaken(): void {
    this.runner.theater.ready();
  }

  async advise(question: keyof Advice, project: Project, args: unknown[]): Promise<unknown> {
    const { Advice } = await import("./advice.ts");
    this.advice ??= new Advice({ libraries: this.libraries });
    return Reflect.apply(this.advice[question], this.advice, [project, ...args]);
  }

  async startSteps(project: Project, move: Move, columns: number): Promise<Moved> {
    this.tutor = new (await import("./tutor.ts")).Tutor(this.libraries);
    const { theater } = this.runner;
    const host = { ...quietHost(project.files), playWorld: theater.play, held: theater };
    return this.tutor.open(project, host, move, columns);
  }

  async step(move: Move, columns: number): Promise<Moved> {
    return this.tutor?.move(move, columns) ?? {};
  }

  judge(answer: string): Judgment | undefined {
    return this.tutor?.judge(answer);
  }

  async templates(project: Project): Promise<ShownTemplates> {
    return (await import("./recipe.ts")).templatesOf(project);
  }

  async review(project: Project): Promise<ShownReview> {
    return (await import("./recipe.ts")).reviewOf(project, this.libraries, (run) => {
      this.checked = run;
    });
  }

  async test(project: Project): Promise<Tested> {
    return (await import("./testing.ts")).testProject(project, this.libraries, (run) => {
      this.checked = run;
    });
  }

  async bugs(project: Project): Promise<ShownBugs> {
    return (await import("./bugs.ts")).bugsOf(project, this.libraries);
  }

  async outlineOf(handout: Uint8Array): Promise<Outline | { readonly refusal: string }> {
    return (await import("./handout.ts")).outlineOf(handout);
  }

  async descriptionOf(handout: Uint8Array): Promise<string> {
    return (await import("./handout.ts")).descriptionOf(handout);
  }

  async publicTests(handout: Uint8Array, files: readonly WorkFile[]): Promise<TriedProblem[]> {
    return (await import("./public-tests.ts")).tryPublicTests(handout, files);
  }

  async exercises(
    handout: Uint8Array,
    work: readonly WorkFile[],
    starter: readonly WorkFile[],
  ): Promise<Checked> {
    return (await import("./exercises.ts")).checkExercises(handout, work, starter);
  }

  async zipOf(files: readonly WorkFile[]): Promise<Uint8Array> {
    return (await import("../files/archive.ts")).zipOf(files);
  }

  async filesIn(chosen: readonly File[]): Promise<Opened> {
    return (await import("../files/chosen.ts")).filesIn(chosen);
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
