/** What lies behind the game: a night sky over a sleeping town. */

import {
  above,
  besideAlign,
  color,
  type Image,
  placeImage,
  placeImageAlign,
  rectangle,
  square,
} from "../../image/index.ts";
import { Random } from "../../random/index.ts";
import { SCENE, SHIP, SHIP_START } from "./world.ts";

/** Where the ground begins, just under the ship. */
export const GROUND_Y = SHIP_START.y + SHIP.height / 2 + 2;

const SKY_BANDS = 16;
const BAND_HEIGHT = GROUND_Y / SKY_BANDS;
const STARS = 44;
const HOUSE_WIDTH = 32;

/** The empty scene. It is the same in every game. */
export const BACKDROP: Image = backdrop(new Random(11));

function backdrop(random: Random): Image {
  const night = withStars(sky(), random);
  return above(placeImageAlign(town(random), 0, GROUND_Y, "left", "bottom", night), ground());
}

/** Bands that grow lighter towards the horizon. */
function sky(): Image {
  const bands = Array.from({ length: SKY_BANDS }, (_, index) => {
    const glow = (amount: number): number => Math.round(amount * (index / SKY_BANDS) ** 2);
    const shade = color(11 + glow(34), 12 + glow(16), 26 + glow(52));
    // A pixel's overlap keeps seams from showing when the scene is scaled.
    return rectangle(SCENE.width, BAND_HEIGHT + 1, "solid", shade);
  });
  return bands.reduce(
    (scene, band, index) => placeImageAlign(band, 0, index * BAND_HEIGHT, "left", "top", scene),
    rectangle(SCENE.width, GROUND_Y, "outline", "transparent"),
  );
}

/** Stars are small and dim, so that nobody takes one for a bullet. */
function withStars(scene: Image, random: Random): Image {
  let starry = scene;
  for (let count = 0; count < STARS; count++) {
    const star = square(2, 40 + random.below(90), "#c8d0ff");
    starry = placeImage(star, random.below(SCENE.width), random.below(GROUND_Y - 80), starry);
  }
  return starry;
}

function town(random: Random): Image {
  const houses = Array.from({ length: SCENE.width / HOUSE_WIDTH }, () => house(random));
  return besideAlign("bottom", ...houses);
}

function house(random: Random): Image {
  const wall = rectangle(HOUSE_WIDTH, 20 + 8 * random.below(7), "solid", "#14132e");
  const pane = square(4, "solid", random.pick(["#4d4266", "#2b2850", "#2b2850"]));
  return placeImage(pane, random.pick([10, 22]), 10, wall);
}

function ground(): Image {
  const edge = rectangle(SCENE.width, 2, "solid", "#4a4f80");
  return above(edge, rectangle(SCENE.width, SCENE.height - GROUND_Y - 2, "solid", "#0b0c1a"));
}
