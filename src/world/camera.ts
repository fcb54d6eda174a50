/** Takes the pictures of a game's moments. */
import { type Image, imageHeight, imageWidth, isImage } from "../image/index.ts";
import { Random, type RandomState } from "../random/index.ts";
import { type AnyHandlers, MAX_SCREEN_SIDE } from "./handlers.ts";
import { inspect } from "./inspect.ts";
import { andThen, type Later } from "./later.ts";
import type { Frame } from "./screen.ts";
import type { Moment } from "./timeline.ts";

/** The part of a frame that comes from the world. */
export interface Picture
  extends Pick<Frame, "image" | "width" | "height" | "description" | "value" | "ticks"> {
  readonly step: number;
}

export class Camera<W> {
  private latest: Picture | undefined;
  private drawingState: RandomState | undefined;

  constructor(private readonly handlers: AnyHandlers<W>) {}

  /** The picture of `moment`. There is none for a world that ends before it is first drawn. */
  take(moment: Moment<W>, withValue: boolean): Later<Picture | undefined> {
    const { world, step, ticks } = moment;
    const { describe, inspect: show = inspect } = this.handlers;
    return andThen(this.imageOf(moment), (image) => {
      if (image === undefined) return undefined;
      const { width, height } = this.latest ?? this.sizeFor(image);
      return andThen<string | undefined, Picture>(withValue ? show(world) : undefined, (value) => {
        this.latest = { image, width, height, description: describe?.(world), value, ticks, step };
        return this.latest;
      });
    });
  }

  /** As in Racket, `toDraw` never sees the last world, which it may be unable to draw. */
  private imageOf({ world, over, previous }: Moment<W>): Later<Image | undefined> {
    const { toDraw, lastPicture, mutates } = this.handlers;
    if (!over) return this.draw("toDraw", toDraw, world);
    if (lastPicture) return this.draw("lastPicture", lastPicture, world);
    if (mutates || previous === undefined) return this.latest?.image;
    return this.draw("toDraw", toDraw, previous.world);
  }

  /** Drawing has its own random numbers, so that a skipped frame cannot change the game. */
  private draw(name: string, drawer: (world: W) => Later<Image>, world: W): Later<Image> {
    const { random } = this.handlers;
    const gameState = random?.state;
    if (random) random.state = this.drawingState ?? new Random().state;
    return andThen(drawer(world), (image) => {
      this.drawingState = random?.state;
      if (random && gameState) random.state = gameState;
      if (isImage(image)) return image;
      throw new TypeError(`bigBang: ${name} must return an image, but returned ${inspect(image)}`);
    });
  }

  private sizeFor(first: Image): Pick<Picture, "width" | "height"> {
    const { width = imageWidth(first), height = imageHeight(first) } = this.handlers;
    if (Math.max(width, height) <= MAX_SCREEN_SIDE) return { width, height };
    throw new RangeError(
      `bigBang: a screen is at most ${MAX_SCREEN_SIDE} pixels a side, not ${width} by ${height}`,
    );
  }
}
