/** Catch: move the basket under the falling apples. docs/tutorial.md builds this step by step. */
import { circle, emptyScene, type Image, overlay, placeImage, rectangle, text } from "posn/image";
import { type Handlers, type Key, Random, type RandomState } from "posn/world";

const WIDTH = 400;
const HEIGHT = 300;
const BASKET_Y = HEIGHT - 20;
const BASKET_WIDTH = 70;
const STEP = 25;

/** The basket's center is at `basket`. Each apple caught scores a point, and each miss costs a life. */
export interface Game {
  readonly basket: number;
  readonly apple: { readonly x: number; readonly y: number };
  readonly score: number;
  readonly lives: number;
  readonly random: RandomState;
}

/** The game that `seed` starts. */
export function newGame(seed: number): Game {
  const random = new Random(seed).state;
  return { basket: WIDTH / 2, apple: { x: WIDTH / 2, y: 0 }, score: 0, lives: 3, random };
}

const SKY = emptyScene(WIDTH, HEIGHT, "lightcyan");
const APPLE = circle(10, "solid", "crimson");
const BASKET = rectangle(BASKET_WIDTH, 16, "solid", "saddlebrown");

function status({ score, lives }: Game): string {
  return `Score ${score}, lives ${lives}`;
}

/** The picture of `game`. */
export function draw(game: Game): Image {
  const withStatus = placeImage(text(status(game), 16, "black"), WIDTH / 2, 16, SKY);
  const withBasket = placeImage(BASKET, game.basket, BASKET_Y, withStatus);
  return placeImage(APPLE, game.apple.x, game.apple.y, withBasket);
}

/** The game one tick later. Apples fall faster as the score grows. */
export function fall(game: Game): Game {
  const { x, y } = game.apple;
  if (y < BASKET_Y) return { ...game, apple: { x, y: y + 4 + game.score / 2 } };
  const isCaught = Math.abs(x - game.basket) <= BASKET_WIDTH / 2;
  if (isCaught) return dropApple({ ...game, score: game.score + 1 });
  return dropApple({ ...game, lives: game.lives - 1 });
}

function dropApple(game: Game): Game {
  const random = new Random(game.random);
  const x = 20 + random.below(WIDTH - 40);
  return { ...game, apple: { x, y: 0 }, random: random.state };
}

/** The game after `key` is pressed. The basket stays on the screen. */
export function steer(game: Game, key: Key): Game {
  if (key === "left") return { ...game, basket: Math.max(0, game.basket - STEP) };
  if (key === "right") return { ...game, basket: Math.min(WIDTH, game.basket + STEP) };
  return game;
}

function drawEnd(game: Game): Image {
  return overlay(text(`You caught ${game.score}`, 32, "black"), SKY);
}

/** How a game of Catch looks, changes and ends. */
export const catchGame: Handlers<Game> = {
  name: "Catch",
  toDraw: draw,
  onTick: fall,
  onKey: steer,
  onMouse: (game, x, _y, action) => (action === "leave" ? game : { ...game, basket: x }),
  stopWhen: (game) => game.lives === 0,
  lastPicture: drawEnd,
  describe: status,
};
