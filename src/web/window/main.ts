/** The window of a program that runs in Node: a viewer at one end of a socket. */
import { loadFont } from "../../browser/canvas.ts";
import { setText } from "../../browser/viewer/element.ts";
import { Viewer } from "../../browser/viewer.ts";
import { createImageDecoder } from "../../image/index.ts";
import type { Frame } from "../../world/index.ts";
import { type Ending, type LinkMessage, MOVED, READY } from "../../world/link.ts";
import { Keepsake } from "./keepsake.ts";
import "../shell/design.css";
import "../shell/components.css";
import "./window.css";

const STATUS_TEXT: Record<Frame["status"], string> = {
  playing: "Playing",
  replaying: "Replaying",
  paused: "Paused",
  over: "The world has ended",
};

class WorldPage {
  private readonly heading: Element;
  private readonly status: Element;
  private readonly notice: HTMLElement;
  private readonly viewer: Viewer;
  private readonly socket = new WebSocket(`ws://${location.host}/${location.hash.slice(1)}`);
  private readonly decode = createImageDecoder();
  private keepsake: Keepsake | undefined;
  private phase: "waiting" | "running" | "ended" | "closed" = "waiting";

  constructor(private readonly main: HTMLElement) {
    this.heading = main.querySelector("h1") as Element;
    this.status = main.querySelector("[role=status]") as Element;
    this.notice = main.querySelector("[role=alert]") as HTMLElement;
    this.viewer = new Viewer(main, { keysFrom: window });
    this.socket.addEventListener("message", ({ data }) => this.hear(JSON.parse(data)));
    this.socket.addEventListener("close", ({ code }) => this.hangUp(code));
  }

  private hear(message: LinkMessage): void {
    if (message.kind === "begin") this.begin();
    else if (message.kind === "end") this.end(message);
    else this.show({ ...message.frame, image: this.decode(message.image) });
  }

  private begin(): void {
    this.phase = "running";
    this.keepsake = undefined;
    this.notice.hidden = true;
    this.viewer.attach((input) => this.socket.send(JSON.stringify(input)));
    // The viewer pauses a world that starts unseen, which the player never asked for.
    if (document.hidden) onceSeen(() => this.viewer.send({ kind: "resume" }));
  }

  private show(frame: Frame): void {
    this.socket.send(READY);
    if (document.title !== frame.name) document.title = frame.name;
    setText(this.heading, frame.name);
    setText(this.status, STATUS_TEXT[frame.status]);
    this.main.style.setProperty("--picture-width", `${frame.width}px`);
    this.viewer.show(frame);
    this.keepsake ??= new Keepsake();
    this.keepsake.keep(frame);
  }

  private end({ close, error, replay }: Ending): void {
    this.phase = close ? "closed" : "ended";
    this.viewer.detach();
    this.keepsake?.showOn(this.viewer, replay);
    if (close) this.viewer.element.hidden = true;
    this.notice.hidden = error === undefined;
    setText(this.notice, error ?? "");
    setText(this.status, error === undefined ? STATUS_TEXT.over : "Stopped by an error");
  }

  private hangUp(code: number): void {
    const { phase } = this;
    // The tab stays until now, since the program might have had another world for it.
    if (phase === "closed") window.close();
    if (phase === "running") this.end({});
    if (code === MOVED) setText(this.status, "The world has moved to another tab");
    else if (phase === "running") setText(this.status, "The program has stopped");
    else if (phase === "waiting") setText(this.status, "No program is running. Run it again.");
  }
}

function onceSeen(action: () => void): void {
  if (document.hidden) document.addEventListener("visibilitychange", action, { once: true });
  else action();
}

loadFont();
// A world starts when its tab joins, so a tab that opens behind others waits.
onceSeen(() => new WorldPage(document.querySelector("main") as HTMLElement));
