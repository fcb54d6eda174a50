/** Drawing a world. Each part has a function that adds it to a scene. */

import {
  beside,
  type Image,
  type Posn,
  placeImage,
  placeImageAlign,
  scale,
} from "../../image/index.ts";
import { BACKDROP, GROUND_Y } from "./backdrop.ts";
import { RULES, TICKS_PER_SECOND } from "./settings.ts";
import {
  INVADER_BULLET_SPRITE,
  numeral,
  SHIP_BULLET_SPRITE,
  SHIP_SPRITE,
  speciesOf,
} from "./sprites.ts";
import { SCENE, type World } from "./world.ts";

/** From back to front. */
const PARTS = [drawInvaders, drawBullets, drawShip, drawScore, drawLives];

const TICKS_PER_POSE = TICKS_PER_SECOND / 2;

/** The picture of a world. */
export function worldDraw(world: World): Image {
  return PARTS.reduce((scene, draw) => draw(world, scene), BACKDROP);
}

function drawInvaders({ invaders, ticks }: World, scene: Image): Image {
  const pose = Math.floor(ticks / TICKS_PER_POSE) % 2 === 0 ? 0 : 1;
  return invaders.reduce(
    (below, { x, y, row }) => placeImage(speciesOf(row).poses[pose], x, y, below),
    scene,
  );
}

function drawBullets({ shipBullets, invaderBullets }: World, scene: Image): Image {
  const withRays = placeAtEach(SHIP_BULLET_SPRITE, shipBullets, scene);
  return placeAtEach(INVADER_BULLET_SPRITE, invaderBullets, withRays);
}

function drawShip({ ship, lives }: World, scene: Image): Image {
  return lives > 0 ? placeImage(SHIP_SPRITE, ship.x, ship.y, scene) : scene;
}

function drawScore({ rules, score }: World, scene: Image): Image {
  const isKept = RULES[rules].pointsPerInvader > 0;
  return isKept ? placeImage(scale(1.5, numeral(score)), SCENE.width / 2, 29, scene) : scene;
}

function drawLives({ rules, lives }: World, scene: Image): Image {
  if (RULES[rules].lives === 1) return scene;
  const counter = beside(scale(0.5, SHIP_SPRITE), numeral(lives));
  const y = (GROUND_Y + SCENE.height) / 2;
  return placeImageAlign(counter, SCENE.width - 12, y, "right", "middle", scene);
}

function placeAtEach(image: Image, places: readonly Posn[], scene: Image): Image {
  return places.reduce((below, { x, y }) => placeImage(image, x, y, below), scene);
}
