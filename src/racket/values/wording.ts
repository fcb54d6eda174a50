/** Small pieces of English, for messages. */

/** "3 tests", "1 test". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** "1st", "2nd", "11th". */
export function ordinal(n: number): string {
  const isTeen = n % 100 >= 11 && n % 100 <= 13;
  return `${n}${(!isTeen && ["st", "nd", "rd"][(n % 10) - 1]) || "th"}`;
}

/** "a list", "an image". */
export function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
}

/** "a or b", "a, b, and c". */
export function enumerate(words: readonly string[], conjunction: string): string {
  if (words.length <= 2) return words.join(` ${conjunction} `);
  return `${words.slice(0, -1).join(", ")}, ${conjunction} ${words.at(-1)}`;
}

export const ORDINAL_WORDS: readonly string[] =
  "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
