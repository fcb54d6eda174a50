/** Running and stepping beside an editor, which may be the workspace's own or VS Code's. */
import { signal } from "@preact/signals";
import { isProgram } from "../../marker/file-names.ts";
import { Activity } from "./activity.ts";
import type { Editing } from "./editing.ts";
import { Interactions } from "./interactions.ts";
import { Notices } from "./notices.ts";
import { Stepping } from "./stepping.ts";
import type { News } from "./worker/protocol.ts";
import { Workers } from "./workers.ts";
import { WorldScreen } from "./world-screen.ts";

export type Tool =
  | "Interactions"
  | "Steps"
  | "Templates"
  | "Review"
  | "Handouts"
  | "Exercises"
  | "Public tests"
  | "Bugs"
  | "Hand in";

export interface WorkbenchProps {
  readonly workspace: Workbench;
}

/** The width of a character of code, and of what stands beside a pane's text, in pixels. */
const CHARACTER_WIDTH = 8.5;
const PANE_MARGINS = 72;
const FEWEST_COLUMNS = 30;

export class Workbench<Desk extends Editing = Editing> {
  readonly notices = new Notices();
  readonly workers: Workers = new Workers((news) => this.hear(news));
  readonly world = new WorldScreen(this.workers);
  readonly activity = new Activity(this.workers, "runner", () => this.forgetRunner());
  /** For a tool that runs the program by itself, as Review does. */
  readonly checking = new Activity(this.workers, "checker");
  readonly desk: Desk;
  readonly interactions: Interactions;
  readonly stepping: Stepping;
  /** The tool in the pane beside the editor. The count lets choosing one again start it again. */
  readonly chosen = signal<{ readonly tool: Tool; readonly count: number }>({
    tool: "Interactions",
    count: 0,
  });

  constructor(newDesk: (workers: Workers, notices: Notices) => Desk) {
    const { workers, activity, notices } = this;
    const desk = newDesk(workers, notices);
    this.desk = desk;
    this.interactions = new Interactions(desk, workers, activity, notices, () => this.columns);
    this.stepping = new Stepping(desk, workers, activity, notices, () => this.columns);
  }

  /** How many characters fit across the tools' pane. */
  get columns(): number {
    const width = document.querySelector(".tools")?.clientWidth ?? 0;
    return Math.max(FEWEST_COLUMNS, Math.floor((width - PANE_MARGINS) / CHARACTER_WIDTH));
  }

  get canRun(): boolean {
    const { file } = this.desk;
    return file !== undefined && isProgram(file.path) && typeof file.content === "string";
  }

  choose(tool: Tool): void {
    const { stepping } = this;
    this.chosen.value = { tool, count: this.chosen.value.count + 1 };
    this.checking.stop();
    if (tool !== "Interactions") this.world.pause();
    if (tool === "Steps" && stepping.isCurrent) stepping.show();
    else if (tool === "Steps" && !this.isPlaying) stepping.move("next");
  }

  /** Is a world under way, which stepping would end? */
  get isPlaying(): boolean {
    const shown = this.world.shown.value;
    return shown?.isLive === true && shown.status !== "over";
  }

  /** Stops the tool that is at work or, if there is none, the program. */
  stop(): Promise<void> {
    return (this.checking.isBusy.value ? this.checking : this.activity).stop();
  }

  focusPrompt(): void {
    if (this.chosen.value.tool !== "Interactions") this.choose("Interactions");
    // The prompt can take the focus only once its panel has been drawn.
    setTimeout(() => this.interactions.prompt.view.focus());
  }

  async run(): Promise<void> {
    if (!this.canRun) return;
    if (this.chosen.value.tool !== "Interactions") this.choose("Interactions");
    await this.activity.stop();
    this.world.close();
    await this.interactions.run();
  }

  /** Adds a test of the world's next tick to the program that is playing it. */
  async testThisTick(): Promise<void> {
    this.world.pause();
    const origin = this.interactions.lastRun.value;
    const file = origin && this.desk.fileOf(origin);
    if (!file)
      return this.notices.show("A test needs a program to go in. Run one, and play its world.");
    const asking = this.workers.runner.ask("testOfMoment", String(file.content));
    const made = await asking.catch(() => undefined);
    if (made === undefined) return;
    if ("refusal" in made) return this.notices.show(made.refusal);
    this.desk.addParagraph(origin, made.code);
    this.notices.announce("The test is at the end of the program.");
  }

  private forgetRunner(): void {
    this.world.end();
    this.stepping.source.value = undefined;
  }

  private hear(news: News): void {
    if (news.kind === "world") this.world.hear(news.message);
    else if (news.kind === "output") this.interactions.add(news.items);
    else this.interactions.isReading.value = true;
  }
}
