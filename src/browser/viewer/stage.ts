/** The canvas that shows a world's picture, and the mouse over it. */
import { Painter } from "../../image/render/painter.ts";
import { type Frame, type MouseAction, mouse, type WorldEvent } from "../../world/index.ts";
import { element, setAttribute } from "./element.ts";

/** Paints over a frame, in the world's coordinates. Returns true to be called again soon. */
export type Effects = (context: CanvasRenderingContext2D, frame: Frame) => boolean;

export class Stage {
  readonly canvas = element("canvas", { role: "img" });
  private readonly context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  private readonly painter = new Painter(this.context);
  private readonly resizes = new ResizeObserver(([entry]) => this.resized(entry));
  private frame: Frame | undefined;
  private cssWidth: number | undefined;
  private pendingPaint: number | undefined;

  constructor(
    private readonly send: (event: WorldEvent) => void,
    private readonly effects: Effects | undefined,
  ) {
    const { canvas } = this;
    this.resizes.observe(canvas);
    canvas.addEventListener("contextrestored", () => this.repaint());
    canvas.addEventListener("pointerdown", (event) => {
      // Without this, a button let go outside the picture would stay down for the program.
      if (this.frame?.takes.mouse) canvas.setPointerCapture(event.pointerId);
      this.point(event, "button-down");
    });
    canvas.addEventListener("pointermove", (e) => this.point(e, e.buttons ? "drag" : "move"));
    canvas.addEventListener("pointerup", (event) => this.point(event, "button-up"));
    canvas.addEventListener("pointerenter", (event) => this.point(event, "enter"));
    canvas.addEventListener("pointerleave", (event) => this.point(event, "leave"));
    canvas.addEventListener("contextmenu", (event) => {
      if (this.frame?.takes.mouse) event.preventDefault();
    });
  }

  show(frame: Frame): void {
    if (frame.width !== this.frame?.width || frame.height !== this.frame.height) this.repaint();
    this.frame = frame;
    setAttribute(this.canvas, "aria-label", frame.description ?? `The picture of ${frame.name}`);
    this.canvas.style.touchAction = frame.takes.mouse ? "none" : "";
    this.paintSoon();
  }

  /** Paints the whole picture afresh, though it may not have changed. */
  repaint(): void {
    this.painter.forget();
    this.paintSoon();
  }

  remove(): void {
    this.resizes.disconnect();
    this.frame = undefined;
  }

  private resized(entry: ResizeObserverEntry | undefined): void {
    this.cssWidth = entry?.contentRect.width;
    this.repaint();
  }

  /** Paints at the display's next frame. Of many frames before then, only the last is painted. */
  private paintSoon(): void {
    this.pendingPaint ??= requestAnimationFrame(() => {
      this.pendingPaint = undefined;
      if (this.frame) this.paint(this.frame);
    });
  }

  private paint(frame: Frame): void {
    const { canvas, context, painter, effects } = this;
    // One canvas pixel to each of the screen's, however the picture is scaled.
    const scale = (devicePixelRatio * (this.cssWidth ?? frame.width)) / Math.max(1, frame.width);
    const width = Math.round(frame.width * scale);
    const height = Math.round(frame.height * scale);
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      painter.forget();
    }
    const [xScale, yScale] = [width / frame.width, height / frame.height];
    painter.show(frame.image, xScale, yScale);
    if (effects === undefined) return;
    painter.forget();
    context.save();
    context.scale(xScale, yScale);
    if (effects(context, frame)) this.paintSoon();
    context.restore();
  }

  private point(event: PointerEvent, action: MouseAction): void {
    if (!this.frame?.takes.mouse || !event.isPrimary) return;
    const { width, height } = this.frame;
    const box = this.canvas.getBoundingClientRect();
    const x = Math.floor(((event.clientX - box.left) * width) / box.width);
    const y = Math.floor(((event.clientY - box.top) * height) / box.height);
    const inside = { x: Math.max(0, Math.min(x, width)), y: Math.max(0, Math.min(y, height)) };
    if (action === "button-up") this.send(mouse(inside.x, inside.y, action));
    else if (action === "enter" || action === "leave") this.send(mouse(x, y, action));
    else if (x === inside.x && y === inside.y) this.send(mouse(x, y, action));
  }
}
