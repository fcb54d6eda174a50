/** The toy in words: a line for everyone, and the colors for those who cannot see them. */
import { scoreOf } from "../../programs/simon/index.ts";
import { isOver, shownCount, type Toy } from "./toy.ts";

/** A long round is read out in batches of this many colors. */
const BATCH = 32;

/** What is going on, in a few words and then in a sentence. */
export function toyInWords({
  phase,
  game,
  presses,
}: Toy): readonly [headline: string, detail: string] {
  const { variant, sequence, roundLength, position } = game;
  const wanted = sequence[position];
  switch (phase) {
    case "showing": {
      const colors = sequence.length === 1 ? "One color." : `${sequence.length} colors.`;
      return ["Watch", variant === "full" ? `Round ${roundLength} of ${sequence.length}.` : colors];
    }
    case "repeating":
      return ["Your turn", `${position} of ${roundLength} pressed.`];
    case "won":
      return ["You win!", "Every press was right."];
    case "wrong":
      return ["Wrong pad", `You pressed ${presses.at(-1)}, but it was ${wanted}.`];
    case "slow":
      return ["Too slow", `Three seconds ran out. It was ${wanted}.`];
  }
}

/** What a screen reader says. It keeps quiet between presses, which have their own tones. */
export function announcement(toy: Toy): string {
  const [headline, detail] = toyInWords(toy);
  if (isOver(toy)) return `${headline.replace("!", "")}. ${detail} Score: ${scoreOf(toy.game)}.`;
  if (toy.phase === "repeating") return "Your turn.";
  const first = BATCH * Math.floor(Math.max(0, shownCount(toy) - 1) / BATCH);
  const colors = toy.game.sequence.slice(first, Math.min(first + BATCH, toy.game.roundLength));
  return `${first === 0 ? detail : "Then"} ${colors.join(", ")}.`;
}
