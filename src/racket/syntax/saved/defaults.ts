/** How each language reads and prints when no header says otherwise. */
import type { PrintStyle, TeachingStyle } from "../../values/print/style.ts";
import { isBelow, isLevel, type Language, type Level } from "../level.ts";
import type { ReadOptions } from "../reader/index.ts";

export function readOptionsFor(language: Language): ReadOptions {
  return { teaching: isLevel(language), refusesQuasiquote: language === "bsl" };
}

export function styleFor(language: Language): PrintStyle {
  return isLevel(language) ? teachingStyleFor(language) : { kind: "racket" };
}

export function teachingStyleFor(level: Level): TeachingStyle {
  return {
    kind: "teaching",
    notation: "constructor",
    abbreviateLists: level !== "bsl",
    marksFunctions: isBelow(level, "isl+"),
    decimals: true,
    showSharing: level === "asl",
    constantsAsNames: false,
  };
}
