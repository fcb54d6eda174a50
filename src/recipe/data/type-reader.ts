import { counted } from "../../racket/engine/wording.ts";
import { type Group, isArrow, type Phrase, wordIn } from "../phrases.ts";
import { atomNamed, FALSE, FUNCTION, keyOf } from "./built-in.ts";
import type { Glossary } from "./glossary.ts";
import { intervalInWords } from "./intervals.ts";
import { type DataType, type Heading, Unreadable } from "./type.ts";

/** The hint for a type that cannot be read. */
export const TYPE_FORMS =
  'Write a name such as Number, a value such as \'up or "red", (make-NAME Type ...), (cons Type Type), (list Type ...) or [List-of Type].';

const NAME = /^(?:\p{L}|\d+\p{L})[\p{L}\d.*?!+/%<>_-]*$/u;

/** "Integer in [0, 9]" */
const IN_BRACKETS = /^(\w+) (?:in )?([[(]\S+, ?\S+[\])])/;
/** No type that is spelled out has more words. */
const MOST_WORDS = 16;

/** A type, and what came after it. */
export interface Reading {
  readonly type: DataType;
  readonly rest: readonly Phrase[];
}

/** Reads the types within one data definition. It throws `Unreadable` rather than guess. */
export class TypeReader {
  constructor(
    private readonly glossary: Glossary,
    private readonly within: Heading,
  ) {}

  /** The type that a sentence starts with, such as "a list of Bullets, nearest first". */
  leading(phrases: readonly Phrase[]): Reading {
    const hasArticle = /^an?$/i.test(wordIn(phrases[0])) && phrases.length > 1;
    const [first, ...rest] = phrases.slice(hasArticle ? 1 : 0);
    if (first === undefined) throw new Unreadable("a type is missing", TYPE_FORMS);
    if (first.kind === "group") return { type: this.group(first), rest };
    const spelledOut = this.inWords([first, ...rest]);
    if (spelledOut) return spelledOut;
    const type = this.option(first.text);
    const isUnknown = type.kind === "named" && !this.glossary.meaningOf(first.text, this.within);
    if (isUnknown && (!/^[\p{Lu}\d]/u.test(first.text) || /^\p{L}/u.test(wordIn(rest[0])))) {
      throw notAType(first.text);
    }
    return { type, rest };
  }

  /** "natural number", "number between 0 and 9", "non-empty list of Strings", "function" */
  private inWords(phrases: readonly Phrase[]): Reading | undefined {
    const words = phrases.slice(0, MOST_WORDS).map(wordIn);
    const text = words.join(" ");
    const after = (start: string): Phrase[] => phrases.slice(start.trim().split(" ").length);
    const [list, nonEmpty] = /^(non[- ]?empty )?lists? of /i.exec(text) ?? [];
    if (list !== undefined) {
      const { type: element, rest } = this.known(after(list), "list of ");
      return { type: { kind: "list-of", element, canBeEmpty: !nonEmpty }, rest };
    }
    if (words[0] === "function") return { type: FUNCTION, rest: [] };
    const [range, name, brackets] = IN_BRACKETS.exec(text) ?? [];
    const bounded = range && atomNamed(`${name}${brackets}`);
    if (bounded) return { type: bounded, rest: after(range) };
    const lead = atomNamed(words[0] ?? "")?.family === "number" ? `${words[0]} ` : "";
    const spelled = intervalInWords(text.slice(lead.length));
    if (spelled) {
      const name = lead + spelled.words;
      const { interval } = spelled;
      return { type: { kind: "atom", name, family: "number", interval }, rest: after(name) };
    }
    const atom = words[1] ? atomNamed(`${words[0]}${words[1].replace(/s$/, "")}`) : undefined;
    return atom && { type: atom, rest: phrases.slice(2) };
  }

  /** A type that the file or the courses define, perhaps in the plural, after the words `lead`. */
  known(phrases: readonly Phrase[], lead = ""): Reading {
    const [first, ...rest] = phrases;
    if (first?.kind === "group") return { type: this.group(first), rest };
    const spelledOut = this.inWords(phrases);
    if (spelledOut) return spelledOut;
    const type = this.glossary.elementNamed(wordIn(first), this.within);
    // "A list of 3 Numbers" is not a list of threes.
    if (type === undefined || type.kind === "literal") throw notAType(lead + wordIn(first));
    return { type, rest };
  }

  /** A word that stands as one of the options, where it may also be one of the program's constants. */
  private option(word: string): DataType {
    const isConstant =
      this.glossary.declarations.constants.has(word) &&
      !this.glossary.headingNamed(word, this.within)?.names.includes(word);
    return isConstant ? { kind: "literal", family: "constant", code: word } : this.word(word);
  }

  private word(word: string): DataType {
    const meaning = this.glossary.meaningOf(word, this.within);
    if (meaning) return meaning;
    if (!NAME.test(word)) throw notAType(word);
    return { kind: "named", name: word, heading: undefined };
  }

  private all(phrases: readonly Phrase[]): DataType[] {
    return phrases
      .filter((phrase) => wordIn(phrase) !== ",")
      .map((phrase) => (phrase.kind === "word" ? this.word(phrase.text) : this.group(phrase)));
  }

  private group({ items, isClosed }: Group): DataType {
    if (!isClosed) throw new Unreadable("a bracket is never closed", TYPE_FORMS);
    if (items.some(isArrow)) return FUNCTION;
    const [head, ...operands] = items;
    const name = wordIn(head);
    if (head !== undefined && operands.length === 0 && !name.startsWith("make-")) {
      return this.all([head])[0] ?? this.word(name);
    }
    if (/^list$/i.test(name) && wordIn(operands[0]) === "of") return this.leading(items).type;
    if (name === "+") return this.successor(operands);
    const { parameters, names, title } = this.within;
    if (name === names[0] && operands.map(wordIn).join() === parameters.join()) {
      return { kind: "named", name: title, heading: this.within };
    }
    return this.builtIn(name, operands) ?? this.defined(name, operands);
  }

  private builtIn(name: string, operands: readonly Phrase[]): DataType | undefined {
    const exactly = (count: number): [DataType, DataType] => {
      const types = this.all(operands);
      if (types.length === count) return types as [DataType, DataType];
      const message = `${name} takes ${counted(count, "type")}, but has ${types.length} here`;
      throw new Unreadable(message, `Write (${name}${" Type".repeat(count)}).`);
    };
    const key = keyOf(name);
    if (name === "cons") {
      const [first, rest] = exactly(2);
      return { kind: "cons", first, rest: this.mustBeDefined(rest) };
    }
    if (name === "list" || (name === "List" && operands.length > 1))
      return { kind: "tuple", items: this.all(operands) };
    if (name === "add1") return { kind: "successor", of: exactly(1)[0] };
    if (/^(?:ne|nonempty)?(?:listof|lof|list)$/.test(key)) {
      const plural =
        operands.length === 1 && this.glossary.elementNamed(wordIn(operands[0]), this.within);
      return { kind: "list-of", element: plural || exactly(1)[0], canBeEmpty: key.startsWith("l") };
    }
    if (/^(?:anyof|oneof|union|or|u)$/.test(key))
      return { kind: "union", options: this.all(operands) };
    if (key === "maybe" && !this.glossary.headingNamed(name, this.within)) {
      return { kind: "union", options: [FALSE, exactly(1)[0]] };
    }
    return undefined;
  }

  /** The rest of a list decides whether its template recurs, so a misspelled name there must not pass. */
  private mustBeDefined(rest: DataType): DataType {
    if (rest.kind !== "named" || rest.heading || this.glossary.meaningOf(rest.name, this.within))
      return rest;
    const hint = `If the list refers to itself, write (cons Type ${this.within.title}).`;
    throw new Unreadable(`${rest.name} has no data definition`, hint);
  }

  private successor(operands: readonly Phrase[]): DataType {
    const [of] = this.all(operands.filter((operand) => wordIn(operand) !== "1"));
    if (of?.kind !== "named" || operands.length !== 2 || !operands.map(wordIn).includes("1")) {
      throw new Unreadable("only 1 can be added to a type", "Write (add1 Type).");
    }
    return { kind: "successor", of };
  }

  /** An instance of one of the file's structures, or of a definition with parameters. */
  private defined(name: string, operands: readonly Phrase[]): DataType {
    const { structures } = this.glossary.declarations;
    if (name.startsWith("make-")) return this.instance(name.slice("make-".length), operands);
    const heading = this.glossary.headingNamed(name, this.within);
    if (heading?.parameters.length) return { kind: "named", name: heading.title, heading };
    if (structures.has(name)) return this.instance(name, operands);
    if (!/^\p{Lu}/u.test(name) || !NAME.test(name)) throw notAType(`(${name} ...)`);
    return { kind: "named", name, heading: undefined };
  }

  private instance(structure: string, operands: readonly Phrase[]): DataType {
    const names = this.glossary.declarations.structures.get(structure);
    if (names === undefined) {
      const hint = `Add (define-struct ${structure} [FIELD ...]), or check the spelling.`;
      throw new Unreadable(`the file defines no structure named ${structure}`, hint);
    }
    const types = this.all(operands);
    if (types.length !== names.length) {
      throw new Unreadable(
        `${structure} has ${counted(names.length, "field")}, but the definition gives ${counted(types.length, "type")}`,
        `Write one type for each field: (make-${[structure, ...names.map((name) => name.toUpperCase())].join(" ")}).`,
      );
    }
    const fields = names.map((name, index) => ({ name, type: types[index] as DataType }));
    return { kind: "instance", structure, fields };
  }
}

function notAType(text: string): Unreadable {
  return new Unreadable(`expected a type or a value, but found \`${text}\``, TYPE_FORMS);
}
