/** Whether a template follows from its data definition. */
import { keyOf, POSN } from "../data/built-in.ts";
import { type DataType, type Heading, optionsOfList, partsOf, titleOf } from "../data/type.ts";
import type { Draft } from "../drafts.ts";
import { type Case, isWrittenOut, predicateOf } from "../template/cases.ts";
import { Asking, type Setting } from "./asking.ts";
import {
  bodyOf,
  type Clause,
  clausesIn,
  codeOf,
  type Path,
  pathOf,
  type Sketch,
} from "./sketch.ts";

/** What the design recipe asks of a template. */
export const DEMANDS = {
  clauses: "it has a clause for each option",
  selectors: "it selects each part",
  recursion: "it calls itself where the definition refers to itself",
  helpers: "it calls a template for each other definition",
} as const;

export type Demand = keyof typeof DEMANDS;

export interface Following {
  /** Each demand that this definition makes, with the first fault against it. */
  readonly faults: ReadonlyMap<Demand, string | undefined>;
  /** Why the template could not be followed to its end. */
  readonly doubt: string | undefined;
  /** The definitions whose templates it calls, and which refer back to its own. */
  readonly partners: ReadonlySet<Heading>;
}

/** A part of the parameter that a clause uses, and the function that it is handed to. */
interface Use {
  readonly path: Path;
  readonly by: string;
}

const OTHER_STYLES = /^(?:match\*?|case|local|let\*?|letrec|lambda|λ|define|send|type-case)$/;

/** How `draft` follows the definition of `heading`, taking its `parameter` to be that data. */
export function following(
  draft: Draft,
  parameter: string,
  { heading, body }: { heading: Heading; body: DataType },
  setting: Setting,
): Following {
  const check = new Check(draft, parameter, heading, body, setting);
  const style = draft.words.slice(2).find((word) => OTHER_STYLES.test(word));
  const hasFault = [...check.faults.values()].some((fault) => fault !== undefined);
  const excuse = draft.isWhole ? style && `it uses ${style}` : "its brackets do not match";
  return {
    faults: check.faults,
    partners: check.partners,
    doubt: check.doubt ?? (hasFault ? excuse : undefined),
  };
}

class Check {
  readonly faults = new Map<Demand, string | undefined>();
  readonly partners = new Set<Heading>();
  doubt: string | undefined;
  private readonly taken = new Map<Clause, DataType>();

  constructor(
    private readonly draft: Draft,
    private readonly parameter: string,
    private readonly heading: Heading,
    private readonly body: DataType,
    private readonly setting: Setting,
  ) {
    const sketch = bodyOf(draft);
    const options =
      body.kind === "union"
        ? body.options
        : body.kind === "list-of"
          ? optionsOfList(body)
          : undefined;
    if (options === undefined) {
      const [only] = setting.cases.of(body);
      if (only) this.checkAnswer(body, only, sketch);
      return;
    }
    const clauses = clausesIn(sketch);
    const [use, another] = this.usesIn(["", ...sketch]);
    if (clauses.length === 1 && use?.by && use.path.length === 0 && !another)
      this.doubt = `it leaves all to ${use.by}`;
    for (const option of options) {
      for (const each of setting.cases.of(option)) this.checkCase(option, each, clauses);
    }
  }

  private checkCase(option: DataType, each: Case, clauses: readonly Clause[]): void {
    const asking = new Asking(this.setting, this.parameter, each);
    const clause = clauses.find(({ question }) => asking.answer(question) !== false);
    if (clause && asking.answer(clause.question) === undefined) {
      this.doubt ??= `it is not clear which clause is for ${titleOf(option)}`;
      return;
    }
    const rival = (clause && this.taken.get(clause)) ?? option;
    if (clause) this.taken.set(clause, rival);
    const shared =
      titleOf(rival) !== titleOf(option) &&
      `${titleOf(rival)} and ${titleOf(option)} share a clause`;
    this.demand("clauses", clause ? shared : `no clause is for ${titleOf(option)}`);
    this.checkAnswer(option, each, clause?.answer ?? []);
  }

  private checkAnswer(option: DataType, each: Case, answer: readonly Sketch[]): void {
    const uses = this.usesIn(["", ...answer]);
    this.checkPart(option, [], uses);
    const asking = new Asking(this.setting, this.parameter, each);
    for (const { path, by } of uses) {
      const code = codeOf(path, this.parameter);
      const types = asking.typesAt(path);
      // A selector that does not fit is a fault only if the option has one case. With several, it
      // may fit another.
      if (types?.length === 0 && this.setting.cases.of(option).length === 1)
        this.demand("selectors", `${code} cannot be taken from ${titleOf(option)}`);
      else if (by === this.draft.name && types && !types.some((type) => this.isSelf(type)))
        this.demand("recursion", `it calls itself on ${code}, which is no ${this.heading.title}`);
    }
  }

  /** Checks what is done with the part at `path`, which is a `type`. */
  private checkPart(type: DataType, path: Path, uses: readonly Use[]): void {
    if (type.kind === "literal") return;
    const code = codeOf(path, this.parameter);
    const within = uses.filter((use) => path.every((step, index) => use.path[index] === step));
    const callers = within.filter((use) => use.path.length === path.length).map(({ by }) => by);
    const isHandedOn = callers.some((name) => name !== "" && name !== this.draft.name);
    const cases = this.setting.cases.of(type);
    if (isWrittenOut(type) && (path.length === 0 || (type !== POSN && !isHandedOn))) {
      for (const part of partsOf(cases[0] as Case))
        this.checkPart(part.type, [...path, part.selector], uses);
      return;
    }
    if (path.length > 0) this.demand("selectors", within.length === 0 && `${code} is missing`);
    if (type.kind === "successor") {
      const recurs = this.draft.words.slice(4).includes(this.draft.name);
      this.demand("recursion", !recurs && `it does not call itself on (sub1 ${code})`);
    } else if (this.isSelf(type)) {
      const fault = `${code} is another ${this.heading.title}, but it does not call itself on that`;
      this.demand("recursion", !callers.includes(this.draft.name) && fault);
    } else if (this.needsTemplate(type, path)) {
      // Using the part's selectors right here is as good as calling its template.
      const isOpened = within.length > callers.length;
      this.demand(
        "helpers",
        !isHandedOn && !isOpened && `${code} needs the template for ${titleOf(type)}`,
      );
      if (isHandedOn && type.kind === "named" && type.heading && this.leadsBack(type))
        this.partners.add(type.heading);
    }
  }

  private usesIn(sketch: Sketch, by = ""): Use[] {
    const path = pathOf(sketch, this.parameter, this.setting.selectors);
    if (path) return [{ path, by }];
    if (typeof sketch === "string") return [];
    const [head] = sketch;
    const caller = typeof head === "string" && head !== this.parameter ? head : "";
    return sketch.flatMap((item) => this.usesIn(item, caller));
  }

  private isSelf(type: DataType): boolean {
    if (type.kind === "named") return type.heading === this.heading;
    // A file may define `[List-of Ball]` itself.
    const isListed = type === this.body || keyOf(titleOf(type)) === keyOf(this.heading.title);
    return type.kind === "list-of" && isListed;
  }

  /** Courses differ on whether a field needs its type's template, unless that leads back here. */
  private needsTemplate(type: DataType, path: Path): boolean {
    const { cases } = this.setting;
    const isCompound = (each: Case): boolean =>
      partsOf(each).length > 0 && predicateOf(each) !== "posn?";
    if (!cases.of(type).some(isCompound)) return false;
    const isField = this.body.kind === "tuple" || this.setting.selectors.has(path.at(-1) ?? "");
    return !isField || this.leadsBack(type);
  }

  private leadsBack(type: DataType): boolean {
    const reached = new Set([type]);
    for (const each of reached)
      for (const part of this.setting.cases.of(each).flatMap(partsOf)) reached.add(part.type);
    return [...reached].some((each) => this.isSelf(each));
  }

  private demand(demand: Demand, fault: string | false): void {
    this.faults.set(demand, this.faults.get(demand) ?? (fault || undefined));
  }
}
