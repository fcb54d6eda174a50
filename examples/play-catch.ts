/** Plays Catch: `npm run script -- examples/play-catch.ts`. */
import { anySeed, bigBang } from "posn/world";
import { catchGame, newGame } from "./catch.ts";

const seed = anySeed();
const origin = { game: "catch", seed, options: {} };
const last = await bigBang(newGame(seed), catchGame, { origin });
console.log(`You caught ${last.score}.`);
