import { keyOf, POSN } from "../data/built-in.ts";
import type { Definitions } from "../data/definitions.ts";
import {
  type DataType,
  type Heading,
  optionsOfList,
  partsOf,
  titleOf,
  Unreadable,
} from "../data/type.ts";
import { Cases } from "./cases.ts";
import { condFunction, plainFunction } from "./layout.ts";
import { clausesFor } from "./questions.ts";

/** A type that has a template: a definition, or one such as `[List-of Bullet]` within a definition. */
export interface Subject {
  readonly title: string;
  readonly functionName: string;
  readonly parameter: string;
  readonly body: DataType | Unreadable;
  /** How the subject refers to itself. */
  readonly self: DataType;
}

const POSITIONS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const LONGEST_STEM = 40;

/** Writes the templates of one file, under names that the file does not use yet. */
export class TemplateWriter {
  private readonly subjects = new Map<Heading | string, Subject>();
  private readonly cases: Cases;
  private readonly taken: Set<string>;
  private readonly attempts = new Map<string, number>();

  constructor(definitions: Definitions, names: ReadonlySet<string>) {
    this.cases = new Cases(definitions);
    this.taken = new Set(names);
    for (const [heading, body] of definitions) {
      const self: DataType = { kind: "named", name: heading.title, heading };
      const subject = this.newSubject(self, body, heading.names[1]);
      this.subjects.set(heading, subject);
      // A file may define `[List-of String]` itself.
      if (heading.parameters.length === 0) this.subjects.set(keyOf(heading.title), subject);
    }
  }

  subjectOf(heading: Heading): Subject {
    return this.subjects.get(heading) as Subject;
  }

  subjectFor(type: DataType): Subject {
    const key = (type.kind === "named" && type.heading) || keyOf(shortTitleOf(type));
    const subject = this.subjects.get(key) ?? this.newSubject(type, type);
    this.subjects.set(key, subject);
    return subject;
  }

  /** The template's code, and the subjects whose templates it calls. Throws `Unreadable`. */
  write({ functionName, parameter, body, self }: Subject): { code: string; calls: Set<Subject> } {
    if (body instanceof Unreadable) throw body;
    const header = `(${functionName} ${parameter})`;
    const calls = new Set<Subject>();
    const inventoryOf = (type: DataType): string[] => this.inventory(type, parameter, calls);
    if (body.kind !== "union" && body.kind !== "list-of") {
      const inventory = body.kind === "literal" ? [parameter] : inventoryOf(body);
      return { code: plainFunction(header, inventory), calls };
    }
    const options = body.kind === "union" ? body.options : optionsOfList(body, self);
    const branches = clausesFor(options, parameter, this.cases).map(({ question, option }) => ({
      question,
      inventory: inventoryOf(option),
    }));
    return { code: condFunction(header, branches), calls };
  }

  /** The expressions that take apart `code`, whose value is a `type`. */
  private inventory(type: DataType, code: string, calls: Set<Subject>): string[] {
    const inner = (part: DataType, selection: string): string[] =>
      part === POSN ? [this.call(part, selection, calls)] : this.inventory(part, selection, calls);
    switch (type.kind) {
      case "literal":
        return [];
      case "atom":
        return [code];
      case "cons":
      case "instance":
        return partsOf(type).flatMap((part) => inner(part.type, `(${part.selector} ${code})`));
      case "tuple":
        return type.items.flatMap((item, index) => inner(item, itemOf(code, index)));
      case "successor":
        return [code, ...inner(type.of, `(sub1 ${code})`)];
      default:
        return [this.hasTemplate(type) ? this.call(type, code, calls) : code];
    }
  }

  /** Is there more to do with a `type` than to use it as it is? */
  private hasTemplate(type: DataType): boolean {
    const cases = this.cases.of(type);
    if (type.kind === "union") return cases.some((each) => partsOf(each).length > 0);
    return cases.length > 1 || cases.some((each) => partsOf(each).length > 0);
  }

  private call(type: DataType, code: string, calls: Set<Subject>): string {
    const subject = this.subjectFor(type);
    calls.add(subject);
    return `(${subject.functionName} ${code})`;
  }

  private newSubject(self: DataType, body: Subject["body"], abbreviation?: string): Subject {
    const title = shortTitleOf(self);
    const stem = stemOf(abbreviation && abbreviation.length < title.length ? abbreviation : title);
    // The article keeps a parameter from hiding `list`, `time` or one of the student's names.
    const noun = /^(?:ne-?)?list-?of/.test(stem) ? "list" : stem;
    const parameter = `${/^[aeio]/.test(noun) ? "an" : "a"}-${noun}`;
    const functionName = this.unused(`${stem}-template`);
    return {
      title,
      functionName,
      parameter: this.taken.has(parameter) ? this.unused(parameter) : parameter,
      body,
      self,
    };
  }

  private unused(wanted: string): string {
    let name = wanted;
    let attempt = this.attempts.get(wanted) ?? 1;
    while (this.taken.has(name)) name = `${wanted}-${++attempt}`;
    this.attempts.set(wanted, attempt);
    this.taken.add(name);
    return name;
  }
}

function shortTitleOf(type: DataType): string {
  return type === POSN ? "Posn" : titleOf(type);
}

function itemOf(list: string, index: number): string {
  return index < POSITIONS.length ? `(${POSITIONS[index]} ${list})` : `(list-ref ${list} ${index})`;
}

/** `TrafficLight` gives "traffic-light", and `LLoS` gives "llos". */
function stemOf(title: string): string {
  const words = title
    .replace(/(?<=\p{Ll}{2})(?=\p{Lu})|(?<=Of|Or)(?=[\p{Lu}\d])/gu, " ")
    .toLowerCase()
    .match(/[\p{L}\d]+/gu);
  return (words ?? ["data"]).join("-").slice(0, LONGEST_STEM);
}
