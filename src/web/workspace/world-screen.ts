/** The page's end of a world that plays in the worker. */

import { signal } from "@preact/signals";
import { loadFont } from "../../browser/canvas.ts";
import { element } from "../../browser/viewer/element.ts";
import { Viewer } from "../../browser/viewer.ts";
import { createImageDecoder } from "../../image/files/wire.ts";
import type { Frame } from "../../world/index.ts";
import type { Ending, LinkMessage } from "../../world/link.ts";
import { Keepsake } from "../window/keepsake.ts";
import type { Workers } from "./workers.ts";

export interface ShownWorld {
  readonly name: string;
  readonly status: Frame["status"];
  /** Whether the worker still has its worlds. If not, only its pictures are left. */
  readonly isLive: boolean;
  readonly isLarge: boolean;
}

/** A world that is larger than this would be much shrunk in the pane as it usually is. */
const SMALL = { width: 480, height: 300 };

export class WorldScreen {
  readonly element = element("div");
  readonly shown = signal<ShownWorld>();
  private readonly viewer = new Viewer(this.element);
  private readonly touch = matchMedia("(pointer: coarse)");
  private decode = createImageDecoder();
  private keepsake: Keepsake | undefined;
  /** Frames that were on their way when the world was closed must not open it again. */
  private isOpen = false;

  constructor(private readonly workers: Pick<Workers, "runner">) {}

  hear(message: LinkMessage): void {
    if (message.kind === "begin") this.begin();
    else if (message.kind === "end") this.end(message);
    else this.show({ ...message.frame, image: this.decode(message.image) });
  }

  focus(): void {
    this.viewer.focus();
  }

  pause(): void {
    this.viewer.send({ kind: "pause" });
  }

  /** As closing a world's window does, this makes `big-bang` give the world that is shown. */
  close(): void {
    this.isOpen = false;
    this.viewer.send({ kind: "quit" });
    this.viewer.detach();
    this.keepsake = undefined;
    this.shown.value = undefined;
  }

  /** Leaves the pictures to be looked through. */
  end({ close }: Ending = {}): void {
    const shown = this.shown.value;
    this.viewer.detach();
    this.keepsake?.showOn(this.viewer, undefined);
    this.keepsake = undefined;
    this.shown.value = shown && !close ? { ...shown, status: "over", isLive: false } : undefined;
  }

  private begin(): void {
    loadFont();
    this.decode = createImageDecoder();
    this.keepsake = undefined;
    this.isOpen = true;
    this.viewer.attach((input) => this.workers.runner.tell("toWorld", input));
  }

  private show(frame: Frame): void {
    // Asking only at the display's rate keeps a slow page from falling behind.
    requestAnimationFrame(() => this.workers.runner.tell("frameTaken"));
    if (!this.isOpen) return;
    // A tablet has no arrow keys of its own.
    const { takes } = frame;
    const pad = takes.pad || (takes.keys && this.touch.matches);
    this.viewer.show({ ...frame, takes: { ...takes, pad } });
    this.keepsake ??= new Keepsake();
    this.keepsake.keep(frame);
    const { name, status, width, height } = frame;
    const isLarge = width > SMALL.width || height > SMALL.height;
    const old = this.shown.value;
    if (!old?.isLive || old.name !== name || old.status !== status)
      this.shown.value = { name, status, isLive: true, isLarge };
  }
}
