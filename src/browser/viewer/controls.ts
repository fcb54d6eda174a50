/** The bar under a world: pause, step, drag through the past, and inspect. */
import type { Command, Frame } from "../../world/index.ts";
import { button, element, setAttribute, setText } from "./element.ts";

export class Controls {
  private frame: Frame | undefined;
  private isInspecting = false;
  private isNewWorld = true;
  private isDragging = false;
  private readonly play = button("Pause", () => this.togglePlay());
  private readonly back = this.stepButton("−1", "back");
  private readonly forward = this.stepButton("+1", "forward");
  private readonly slider = element("input", { type: "range", "aria-label": "Place in the game" });
  private readonly counter = element("span", { class: "posn-counter" });
  private readonly takeOver = button("Play from here", () => this.send({ kind: "take-over" }));
  private readonly inspect = button("Inspect", () => this.toggleInspector());
  private readonly note = element("p", { class: "posn-note", hidden: "" });
  readonly value = element("pre", {
    class: "posn-value",
    tabindex: "0",
    role: "region",
    "aria-label": "The world's value",
  });

  /** A row for further buttons. */
  readonly tools = element("div", { class: "posn-row" }, this.takeOver, this.inspect);
  readonly element = element(
    "div",
    { class: "posn-controls", role: "group", "aria-label": "Pause and rewind" },
    element(
      "div",
      { class: "posn-row posn-transport" },
      ...[this.play, this.back, this.forward, this.slider, this.counter],
    ),
    this.tools,
    this.note,
    this.value,
  );

  constructor(private readonly send: (command: Command) => void) {
    const { slider } = this;
    this.play.classList.add("posn-play");
    slider.addEventListener("input", () => send({ kind: "seek", step: slider.valueAsNumber }));
    slider.addEventListener("pointerdown", () => {
      this.isDragging = true;
      send({ kind: "pause" });
    });
    for (const type of ["pointerup", "pointercancel", "blur"]) {
      slider.addEventListener(type, () => {
        this.isDragging = false;
      });
    }
    this.showInspector();
  }

  /** Opens or closes the view of the world's value. */
  openInspector(open: boolean): void {
    this.isInspecting = open;
    this.showInspector();
    this.send({ kind: "inspect", open });
  }

  /** Goes on from a pause. The rest of a finished game is shown, and not played over. */
  resume(): void {
    this.send({ kind: this.frame?.canWatch ? "watch" : "resume" });
  }

  /** Meets a new world. The inspector is open if it was before, or if that world has it open. */
  greet(): void {
    this.isNewWorld = true;
    if (this.isInspecting) this.openInspector(true);
  }

  /** Shows `frame`. If the world is not `isLive`, only its value can still be looked at. */
  show(frame: Frame, isLive: boolean): void {
    this.frame = frame;
    const { status, steps, takes } = frame;
    if (this.isNewWorld && status !== "over" && frame.value !== undefined) {
      this.isInspecting = true;
      this.showInspector();
    }
    this.isNewWorld = false;
    const isPast = steps.at < steps.last;
    const unit = takes.ticks ? "tick" : "event";
    const place = `${unit} ${takes.ticks ? frame.ticks : steps.at}`;

    setText(this.play, playLabel(frame));
    setText(this.counter, place);
    setAttribute(this.back, "aria-label", `−1: back one ${unit}`);
    setAttribute(this.forward, "aria-label", `+1: forward one ${unit}`);
    enable(this.play, isLive && status !== "over");
    enable(this.back, isLive && steps.at > steps.first);
    enable(this.forward, isLive && (isPast || (takes.ticks && status !== "over")));
    enable(this.takeOver, status !== "over");
    this.takeOver.hidden = !(frame.inReplay || frame.canWatch) || !isLive;

    this.slider.disabled = !isLive;
    setAttribute(this.slider, "min", steps.first);
    setAttribute(this.slider, "max", steps.last);
    setAttribute(this.slider, "aria-valuetext", place);
    if (!this.isDragging) this.slider.valueAsNumber = steps.at;

    this.note.hidden = !(frame.mutates && isPast && !frame.inReplay);
    setText(this.note, "This program changes data in place, so Play goes on from the present.");
    if (this.isInspecting) setText(this.value, frame.value ?? "The value was not recorded here.");
  }

  private showInspector(): void {
    this.value.hidden = !this.isInspecting;
    setAttribute(this.inspect, "aria-expanded", this.isInspecting);
    setText(this.value, this.frame?.value ?? "");
  }

  private toggleInspector(): void {
    this.openInspector(!this.isInspecting);
    // By the next paint it holds the value, and so has its height.
    requestAnimationFrame(() => this.value.scrollIntoView({ block: "nearest" }));
  }

  private togglePlay(): void {
    if (this.frame?.status === "over") return;
    if (this.frame?.status === "paused") this.resume();
    else this.send({ kind: "pause" });
  }

  private stepButton(label: string, kind: "back" | "forward"): HTMLButtonElement {
    return button(label, () => this.send({ kind }));
  }
}

function playLabel({ status, canWatch }: Frame): string {
  if (status === "over") return "Ended";
  if (status !== "paused") return "Pause";
  return canWatch ? "Watch" : "Play";
}

/** A button that is truly disabled would drop the keyboard's focus in mid-use. */
function enable(control: HTMLElement, isEnabled: boolean): void {
  setAttribute(control, "aria-disabled", !isEnabled);
}
