/** Printing to a port that shows images as pictures, as the interactions do. */
import type { Machine } from "../../runtime/machine.ts";
import type { Picture } from "../../values/value.ts";

/** A picture's number, after half of a surrogate pair, which no Racket string can hold. */
const MARK = /\ud800(\d+);/;

/** The text that `words` makes in the machine's voice, with each image in it as itself. */
export function illustrated(machine: Machine, words: () => string): (string | Picture)[] {
  const { voice } = machine;
  const pictures: Picture[] = [];
  machine.voice = voice.naming((picture) => `\ud800${pictures.push(picture) - 1};`);
  try {
    const parts = words().split(MARK);
    return parts.map((part, at) => (at % 2 === 0 ? part : (pictures[Number(part)] ?? "")));
  } finally {
    machine.voice = voice;
  }
}
