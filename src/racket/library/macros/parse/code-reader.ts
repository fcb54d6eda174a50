/** Reads the parts of a `syntax-parse` pattern that run code: classes, attributes and conditions. */
import { type Datum, type Identifier, renamed } from "../../../syntax/datum.ts";
import { keywordIn } from "../../../syntax/expression.ts";
import type { Scope } from "../../../syntax/scope.ts";
import type { Writer } from "../../../syntax/writer.ts";
import { unsupported } from "../../../values/problem.ts";
import { type Capture, capturing, type Pattern } from "../pattern.ts";
import { PatternReader } from "../pattern-reader.ts";
import { classNamedBy } from "./class-name.ts";

/** Names in a pattern that match only one name each, and the names that they match. */
export interface Literals {
  readonly byBinding: readonly (readonly [Identifier, Identifier])[];
  readonly bySpelling: readonly (readonly [Identifier, Identifier])[];
}

export type Options = ReadonlyMap<string | undefined, Datum | undefined>;

/** `items` are keywords, each followed by a value. */
export function optionsIn(items: readonly Datum[]): Options {
  return new Map(items.flatMap((item, at) => (at % 2 ? [] : [[keywordIn(item), items[at + 1]]])));
}

/**
 * The hidden variable that `this-syntax` reads. It has no scopes, so it refers to the nearest
 * binding.
 */
export function subjectName({ span }: Datum): Identifier {
  return { kind: "identifier", name: "the syntax being parsed", span, isWritten: true };
}

/** An expression within a pattern, or else definitions, with the pattern variables that it sees. */
interface Code {
  readonly data: readonly Datum[];
  readonly isDefining: boolean;
  readonly captures: readonly (Capture | undefined)[];
}

export class CodeReader extends PatternReader {
  /** The slots of the attributes of classes, such as `x.name`, which no class passes on by itself. */
  readonly nested = new Set<number>();
  private readonly codes: Code[] = [];
  /** The first slot of each ellipsis around the part that is being read. */
  private readonly ellipses: number[] = [];
  /** The slots that hold a value by this point, whichever way the pattern has matched. */
  private filled = new Set<number>();
  /** The variables before this slot are already bound around the definitions of a `#:do`. */
  private firstUnbound = 0;

  constructor(
    scope: Scope,
    who: string,
    protected readonly write: Writer,
    protected readonly literalNames: Literals,
    /** Set to learn only the variables, at a time when the classes may not be defined yet. */
    private readonly isSkimming = false,
  ) {
    super(scope, who);
  }

  /** Adds code to the pattern, and gives its number. */
  code(data: readonly Datum[], isDefining = false): number {
    const captures = this.captures.map((capture, slot) => {
      if (slot < this.firstUnbound) return undefined;
      // Inside its ellipsis, a variable holds one match and not yet a list of them.
      const { length } = this.ellipses.filter((first) => first <= slot);
      return length === 0 ? capture : { name: capture.name, depth: capture.depth - length };
    });
    if (isDefining) this.firstUnbound = captures.length;
    return this.codes.push({ data, isDefining, captures }) - 1;
  }

  /** A list of a function for each code, as far as the first definitions, which give the rest. */
  writeCodes(origin: Datum): Datum {
    const { write } = this;
    const functions = this.codes.reduceRight((later: Datum[], { data, isDefining, captures }) => {
      const body = write`(let () ${data} ${isDefining ? write`(list ${later})` : []})`;
      const seeing = capturing(write, captures, write`found`, body);
      return [
        write`(lambda (found ${subjectName(origin)}) ${seeing})`,
        ...(isDefining ? [] : later),
      ];
    }, []);
    return write`(list ${functions})`;
  }

  /** What is read from now on is another pattern, whose variables hide those of the same name. */
  beginPattern(): void {
    this.firstSlot = this.captures.length;
  }

  /** `clause` is a name, or a list of a name and its depth. */
  binding(clause: Datum, value: Datum): Pattern {
    const [name, depth] = attributeIn(clause);
    if (!name) throw this.error("expected attribute name with optional depth declaration", clause);
    const code = this.code([value]);
    return { kind: "bind", slot: this.capture(name, depth), code };
  }

  parsing(pattern: Datum, value: Datum): Pattern {
    const code = this.code([this.write`(datum->syntax #f ${value})`]);
    return { kind: "parse", pattern: this.read(pattern), code };
  }

  failing(condition: Datum, message: Datum = this.write`#f`): Pattern {
    return { kind: "fail", code: this.code([condition]), message: this.code([message]) };
  }

  protected bindAll(clauses: readonly Datum[]): Pattern {
    const parts = clauses.map((clause) => {
      const [name, value] = clause.kind === "list" ? clause.items : [];
      if (!name || !value) throw this.error("expected bind clause", clause);
      return this.binding(name, value);
    });
    return { kind: "and", parts };
  }

  protected variable(name: Identifier): Pattern {
    return { kind: "any", slot: /^_?$/.test(name.name) ? undefined : this.capture(name) };
  }

  protected classPattern(name: Identifier, className: Datum, args: readonly Datum[]): Pattern {
    const binding = this.isSkimming ? this.scope.lookup(className) : this.scope.use(className);
    const type = classNamedBy(binding) ?? this.classOfFunction(className);
    if (!type) {
      if (this.isSkimming) return this.variable(name);
      if (binding?.kind === "missing") throw unsupported(binding.name, className.span);
      throw this.error("not defined as syntax class", className);
    }
    const { description } = type;
    if ("test" in type) {
      const parts: Pattern[] = [{ kind: "test", test: type.test }, this.variable(name)];
      return { kind: "described", description, isOpaque: true, pattern: { kind: "and", parts } };
    }
    const code = this.code([this.write`(${type.parser} ${args})`]);
    const slot = /^_?$/.test(name.name) ? undefined : this.capture(name);
    const attributes = (name.name === "_" ? [] : type.attributes).map((attribute) => {
      const spelled = name.name ? `${name.name}.${attribute.name}` : attribute.name;
      const own = this.capture(renamed(name, spelled), attribute.depth);
      this.nested.add(own);
      return own;
    });
    const { isSplicing } = type;
    return { kind: "described", description, isOpaque: false, code, isSplicing, slot, attributes };
  }

  /** racket/base has the name `string` for a function, so that names the class too. */
  private classOfFunction(name: Datum): ReturnType<typeof classNamedBy> {
    if (this.scope.builtInName(name) !== "string") return undefined;
    return classNamedBy(this.scope.context.surroundings.libraries.find("syntax/parse")?.get("str"));
  }

  /** Only alternatives may share a variable. */
  protected either(alternatives: readonly (() => Pattern)[]): Pattern & { kind: "or" } {
    const before = this.filled;
    const [parts, slots] = this.withSlots(() =>
      alternatives.map((read) => {
        this.filled = new Set(before);
        return read();
      }),
    );
    this.filled = new Set([...before, ...slots]);
    return { kind: "or", parts, slots };
  }

  /** A pattern whose variables nothing after it can see. */
  protected unseen(datum: Datum): Pattern {
    const { firstSlot } = this;
    const { length } = this.captures;
    this.beginPattern();
    const pattern = this.read(datum);
    this.firstSlot = firstSlot;
    for (let slot = length; slot < this.captures.length; slot++) {
      this.captures[slot] = { name: this.write.fresh(), depth: 0 };
      this.nested.add(slot);
    }
    return pattern;
  }

  protected repeated<T>(read: () => T): T {
    this.ellipses.push(this.captures.length);
    const result = read();
    this.ellipses.pop();
    return result;
  }

  protected override capture(name: Identifier, depth = 0): number {
    const slot = super.capture(name, depth);
    this.filled.add(slot);
    return slot;
  }

  protected override checkRepeated(name: Identifier, slot: number): void {
    if (this.filled.has(slot)) throw this.error("duplicate attribute", name);
  }
}

/** The name and the depth in `name` or `(name depth)`. */
export function attributeIn(datum: Datum): [Identifier | undefined, number] {
  const [name, depth] = datum.kind === "list" ? datum.items : [datum];
  const count = depth?.kind === "literal" ? depth.value : 0;
  return [name?.kind === "identifier" ? name : undefined, typeof count === "number" ? count : 0];
}
