/** posn/bullets. */

import {
  type Bullet,
  bulletsDraw,
  bulletsMove,
  DIRECTIONS,
  type Direction,
} from "../../../programs/bullets/index.ts";
import { contract } from "../../values/contract.ts";
import { listFrom } from "../../values/list.ts";
import { add, isReal, type Real, toDouble } from "../../values/numbers/index.ts";
import { POSN, type Struct, StructType } from "../../values/struct.ts";
import { nameOf, symbolNamed } from "../../values/text.ts";
import { Picture, type Value } from "../../values/value.ts";
import { listOf } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";
import { integerIn } from "../numbers/contracts.ts";
import { BuiltInStructure } from "../structure.ts";
import { symbolAmong } from "./contracts.ts";

const FIELDS = ["location", "radius", "direction", "speed"];
const BULLET = new StructType({ name: "bullet", fields: FIELDS, transparent: true });

/** What `make-bullet` lets into a bullet's fields. */
type Fields = [location: Struct, radius: number, direction: symbol, speed: number];

function isLocation(value: Value): value is Struct {
  return POSN.has(value) && value.fields().every((n) => isReal(n) && Number.isFinite(toDouble(n)));
}

const location = contract("(struct/c posn rational? rational?)", isLocation);
const pixels = integerIn(1, Number.MAX_SAFE_INTEGER, "exact-positive-integer?");

// A posn can be mutated, so a bullet's location is checked again whenever it is used.
const bullets = listOf(
  contract("bullet?", (v): v is Struct => BULLET.has(v) && isLocation(v.field(0))),
);

function bulletOf(struct: Struct): Bullet {
  const [posn, radius, direction, speed] = struct.fields() as Fields;
  const [x, y] = posn.fields() as [Real, Real];
  return {
    location: { x: toDouble(x), y: toDouble(y) },
    radius,
    direction: nameOf(direction) as Direction,
    speed,
  };
}

/** The step is found from the origin and added in Racket's arithmetic, so fractions stay exact. */
function moved(struct: Struct): Struct {
  const [posn, ...others] = struct.fields() as Fields;
  const [x, y] = posn.fields() as [Real, Real];
  const [{ location: step }] = bulletsMove([{ ...bulletOf(struct), location: { x: 0, y: 0 } }]) as [
    Bullet,
  ];
  return BULLET.make(POSN.make(add(x, step.x), add(y, step.y)), ...others);
}

const EXAMPLE_FIELDS = ["(make-posn 10 20)", "5", "'up", "3"];
const EXAMPLE = `(make-bullet ${EXAMPLE_FIELDS.join(" ")})`;

const bullet = new BuiltInStructure("posn/bullets", BULLET, {
  expression: EXAMPLE,
  fields: ["(posn 10 20)", ...EXAMPLE_FIELDS.slice(1)],
});

const makeBullet = primitive({
  name: "make-bullet",
  in: "posn/bullets",
  doc: "A bullet with this location, radius, direction and speed.",
  example: [`(bullet-radius ${EXAMPLE})`, "5"],
  params: [location, pixels, symbolAmong(DIRECTIONS), pixels],
  run: (posn, radius, direction, speed) => BULLET.make(posn, radius, symbolNamed(direction), speed),
});

export const bulletExports = (): Export[] => [
  makeBullet,
  bullet.name(makeBullet, { constructs: false }),
  ...bullet.readers,
  primitive({
    name: "bullets-move",
    in: "posn/bullets",
    doc: "The bullets after each has moved by its speed.",
    example: [`(posn-y (bullet-location (car (bullets-move (list ${EXAMPLE})))))`, "17"],
    params: [bullets],
    run: (structs) => listFrom(structs.map(moved)),
  }),
  primitive({
    name: "bullets-draw",
    in: "posn/bullets",
    doc: "The bullets on a canvas of 800 by 500 pixels.",
    example: [`(equal? (bullets-draw (list ${EXAMPLE})) (bullets-draw '()))`, "#f"],
    params: [bullets],
    run: (structs) => new Picture(bulletsDraw(structs.map(bulletOf))),
  }),
];
