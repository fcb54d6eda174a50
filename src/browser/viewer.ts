/** The one screen for worlds in a page. It takes frames and gives back events and commands. */
import type { Frame, Input, Key, Screen } from "../world/index.ts";
import { Controls } from "./viewer/controls.ts";
import { element, setAttribute } from "./viewer/element.ts";
import { isButtonClick, Keys } from "./viewer/keys.ts";
import { ReplayButtons, type ReplayOptions } from "./viewer/replay-buttons.ts";
import { type Effects, Stage } from "./viewer/stage.ts";
import { adoptStyle } from "./viewer/style.ts";

export type { Effects };

export interface ViewerOptions extends ReplayOptions {
  /** Whether to show the bar for pausing and rewinding. It is shown by default. */
  readonly controls?: boolean;
  /** Where keys are heard: by default in the focused picture. Pass `window` for the whole page. */
  readonly keysFrom?: EventTarget;
  readonly effects?: Effects;
  /** Told of each frame, for a page that shows the game's status in its own way. */
  readonly onFrame?: (frame: Frame) => void;
}

const PAD: readonly (readonly [key: Key, face: string, name: string])[] = [
  ["left", "←", "Left"],
  ["up", "↑", "Up"],
  ["down", "↓", "Down"],
  ["right", "→", "Right"],
  [" ", "Space", "Space"],
  ["shift", "Shift", "Shift"],
];

export class Viewer implements Screen {
  /** The box around the picture. A page may put its own overlays in it. */
  readonly stage = element("div", { class: "posn-stage", tabindex: "0", role: "application" });
  readonly element = element("div", { class: "posn-viewer", hidden: "" }, this.stage);
  private readonly pad = element("div", { class: "posn-row posn-pad" });
  private readonly message = element("p", { class: "posn-message", role: "status" });
  private readonly removal = new AbortController();
  private readonly picture: Stage;
  private readonly keys: Keys;
  private readonly controls: Controls;
  private readonly replayButtons: ReplayButtons;
  private receive: ((input: Input) => void) | undefined;
  private frame: Frame | undefined;

  /** Adds a viewer to the end of `parent`. It stays hidden until it has a frame. */
  constructor(
    parent: Element,
    private readonly options: ViewerOptions = {},
  ) {
    const { signal } = this.removal;
    const send = (input: Input): void => this.send(input);
    this.picture = new Stage(send, options.effects);
    this.keys = new Keys(send, () => this.wantsKeys());
    this.controls = new Controls((command) => {
      this.send(command);
      // The next key is meant for the game, and must not press the button again.
      if (["resume", "watch", "take-over"].includes(command.kind)) this.focus();
    });
    this.replayButtons = new ReplayButtons(
      options,
      () => send({ kind: "pause" }),
      (message) => this.say(message),
    );

    for (const [key, face, name] of PAD) {
      const button = element("button", { type: "button", "aria-label": name }, face);
      this.bindButton(this.pad.appendChild(button), key);
    }
    this.stage.append(this.picture.canvas);
    this.controls.tools.append(...this.replayButtons.elements);
    this.controls.element.hidden = options.controls === false;
    // After a click, Space and Enter are meant for the game, and must not press that button again.
    this.controls.element.addEventListener(
      "click",
      (click) => isButtonClick(click) && this.focus(),
      {
        capture: true,
      },
    );
    this.element.append(this.pad, this.controls.element, this.message);
    adoptStyle(signal);
    parent.append(this.element);

    this.keys.listen(options.keysFrom ?? this.stage, this.stage, signal);
    document.fonts.addEventListener("loadingdone", () => this.repaint(), { signal });
    document.addEventListener("visibilitychange", () => this.pauseIfHidden(), { signal });
  }

  attach(receive: (input: Input) => void): void {
    this.receive = receive;
    this.controls.greet();
  }

  /** Says that nothing takes input any more. The last frame stays, to be inspected and saved. */
  detach(): void {
    this.receive = undefined;
    if (!this.frame) return;
    this.controls.show(this.frame, false);
    this.replayButtons.show({ ...this.frame, canReplay: this.frame.replay !== undefined });
  }

  show(frame: Frame): void {
    this.frame = frame;
    this.element.hidden = false;
    this.pad.hidden = !frame.takes.pad;
    setAttribute(this.element, "data-status", frame.status);
    setAttribute(this.stage, "aria-label", frame.name);
    this.stage.style.setProperty("--_width", String(Math.max(1, frame.width)));
    this.stage.style.setProperty("--_height", String(Math.max(1, frame.height)));
    this.picture.show(frame);
    this.controls.show(frame, this.receive !== undefined);
    this.replayButtons.show(frame);
    this.options.onFrame?.(frame);
    this.pauseIfHidden();
  }

  /** Gives the world an event or a command, as the keyboard and the controls do. */
  send(input: Input): void {
    this.receive?.(input);
  }

  /** Makes a page's own `button` act as `key`, for touch screens. A swipe from it `scrolls` if asked. */
  bindButton(button: HTMLElement, key: Key, { scrolls = false } = {}): void {
    this.keys.bind(button, key, scrolls);
  }

  /** The view of the world's value. A page may move it to where there is more room. */
  get inspector(): HTMLElement {
    return this.controls.value;
  }

  /** Goes on from a pause, as the bar's own button does. */
  resume(): void {
    this.controls.resume();
  }

  /** Opens or closes the view of the world's value. */
  openInspector(open: boolean): void {
    this.controls.openInspector(open);
  }

  /** Paints the frame again, as when an effect begins while the world stands still. */
  repaint(): void {
    this.picture.repaint();
  }

  /** Shows and announces `message` under the picture. An empty one clears it. */
  say(message: string | Node): void {
    this.element.hidden &&= message === "";
    this.message.replaceChildren(message);
    if (message !== "") this.message.scrollIntoView({ block: "nearest" });
  }

  focus(): void {
    this.stage.focus({ preventScroll: true });
  }

  /** Takes the viewer out of the page, and ends its world. */
  remove(): void {
    this.send({ kind: "quit" });
    this.removal.abort();
    this.picture.remove();
    this.element.remove();
  }

  private wantsKeys(): boolean {
    return this.receive !== undefined && this.frame?.status === "playing" && this.frame.takes.keys;
  }

  private pauseIfHidden(): void {
    const { status, takes } = this.frame ?? {};
    const isMoving = status === "replaying" || (status === "playing" && takes?.ticks);
    if (document.hidden && isMoving) this.send({ kind: "pause" });
  }
}
