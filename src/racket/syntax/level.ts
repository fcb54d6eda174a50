/** The teaching languages, in the order that a course takes them. */
export const LEVELS = ["bsl", "bsl+", "isl", "isl+", "asl"] as const;

export type Level = (typeof LEVELS)[number];

/** A level, or the module named after `#lang`, such as "racket/base". */
export type Language = Level | (string & {});

export const LEVEL_TITLES: Readonly<Record<Level, string>> = {
  bsl: "Beginning Student",
  "bsl+": "Beginning Student with List Abbreviations",
  isl: "Intermediate Student",
  "isl+": "Intermediate Student with lambda",
  asl: "Advanced Student",
};

export function isLevel(language: string): language is Level {
  return (LEVELS as readonly string[]).includes(language);
}

/** Is `language` a teaching language that comes before `level`? */
export function isBelow(language: Language, level: Level): boolean {
  return isLevel(language) && LEVELS.indexOf(language) < LEVELS.indexOf(level);
}
