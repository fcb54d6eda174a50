/** posn/watch: the things in a frame. */

import type { Sprite } from "../../../image/perceive/sprite.ts";
import type { Thing } from "../../../image/perceive/things.ts";
import { rgbaOf } from "../../../image/style/color.ts";
import { contract } from "../../values/contract.ts";
import { listFrom } from "../../values/list.ts";
import { Str } from "../../values/text.ts";
import { Opaque, type Value } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { image } from "../image/contracts.ts";
import { COLOR } from "../image/structures.ts";
import { WATCH } from "./games.ts";
import { Watcher } from "./watcher.ts";

/** A thing as a test has it, in whole pixels. */
class Seen extends Opaque {
  readonly sprite: Sprite;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;

  constructor({ sprite, box: { left, top, right, bottom } }: Thing) {
    super("thing");
    this.sprite = sprite;
    this.x = whole((left + right) / 2);
    this.y = whole((top + bottom) / 2);
    this.width = whole(right - left);
    this.height = whole(bottom - top);
  }
}

/** A half always goes up, whatever rounding errors have done to it. */
function whole(pixels: number): number {
  return Math.floor(pixels + 0.501) | 0;
}

const thing = contract("thing?", (value) => value instanceof Seen);

const BALL = `(place-image (circle 5 "solid" "red") 30 20 (empty-scene 200 100))`;
const LABEL = `(overlay (text "Go" 12 "red") (empty-scene 200 100))`;
const firstThing = (name: string, scene: string): string =>
  `(require 2htdp/image) (${name} (first (things-in ${scene})))`;

function property(
  name: string,
  doc: string,
  printed: string,
  read: (thing: Seen) => Value,
  scene = BALL,
): Export {
  return primitive({
    name,
    in: WATCH,
    doc,
    example: [firstThing(name, scene), printed],
    params: [thing],
    run: read,
  });
}

export const things = (): Export[] => [
  effect({
    name: "things-in",
    in: WATCH,
    doc: "The sprites and texts that show in a scene, from the top one down, without its background.",
    example: [`(require 2htdp/image) (length (things-in ${BALL}))`, "1"],
    params: [image],
    run(machine, scene) {
      const found = machine.state(Watcher).viewer.thingsIn(scene);
      machine.fuel -= found.length;
      return listFrom(found.map((each) => new Seen(each)));
    },
  }),
  primitive({
    name: "thing?",
    in: WATCH,
    doc: "Is the value a thing?",
    example: [firstThing("thing?", BALL), "#t"],
    params: [anything],
    run: thing.accepts,
  }),
  property("thing-x", "The x of a thing's center.", "30", ({ x }) => x),
  property("thing-y", "The y of a thing's center.", "20", ({ y }) => y),
  property("thing-width", "The width of what shows of a thing.", "10", ({ width }) => width),
  property("thing-height", "The height of what shows of a thing.", "10", ({ height }) => height),
  property(
    "thing-color",
    "The color of a thing's largest shape, or #f if that is a bitmap.",
    "(color 255 0 0 255)",
    ({ sprite }) => {
      if (sprite.color === undefined) return false;
      const { red, green, blue, alpha } = rgbaOf(sprite.color);
      return COLOR.make(red, green, blue, alpha);
    },
  ),
  property(
    "thing-text",
    "The texts in a thing, from left to right, as one string.",
    '"Go"',
    ({ sprite }) => new Str(sprite.text),
    LABEL,
  ),
  property("thing-shapes", "How many shapes show in a thing.", "1", ({ sprite }) => sprite.shapes),
  primitive({
    name: "thing-look",
    in: WATCH,
    doc: "A number that is the same for things that are drawn alike, wherever they are.",
    example: [
      `(require 2htdp/image) (define (look scene) (thing-look (first (things-in scene)))) (= (look ${BALL}) (look ${LABEL}))`,
      "#f",
    ],
    params: [thing],
    run: ({ sprite }) => sprite.look,
  }),
];
