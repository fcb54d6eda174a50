/** `eval` and namespaces. A namespace is the scope of a prompt, and an evaluation is one interaction. */
import type { Machine, Task } from "../../runtime/machine.ts";
import { placeIn } from "../../runtime/settings.ts";
import { BorrowedSpan, type Datum } from "../../syntax/datum.ts";
import { form, identifierIn, operandsOf } from "../../syntax/form.ts";
import { interactionScope, type Module, parseModule } from "../../syntax/module.ts";
import { ModuleContext } from "../../syntax/module-context.ts";
import { Scope } from "../../syntax/scope.ts";
import { writer } from "../../syntax/writer.ts";
import { contract } from "../../values/contract.ts";
import { RacketError, SourceError, unsupported } from "../../values/problem.ts";
import { Opaque, type Value, VOID } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, effect, primitive, task } from "../declare.ts";
import { builtInParameter } from "../io/parameters.ts";
import { rescoped, toDatum } from "../macros/syntax-object.ts";

/** What the engine lends to a run that may evaluate code. */
export interface Evaluator {
  readonly program: Module;
  /** Runs `module`, and gives the results of each of its expressions to `show`. */
  perform(module: Module, show: (results: Value) => void): Task;
}

export class Namespace extends Opaque {
  constructor(
    /** Absent if nothing at all means anything in it. */
    public scope?: Scope,
  ) {
    super("namespace");
  }
}

export class Evaluation {
  evaluator: Evaluator | undefined;
  /** As in Racket, it is empty while a module runs, and the prompt's own at the prompt. */
  current = new Namespace();
}

class Anchor extends Opaque {
  namespace: Namespace | undefined;

  constructor(readonly context: ModuleContext) {
    super("namespace-anchor");
  }
}

/** Expanding and compiling one form takes about as long as allocating this many bytes. */
const EVALUATION_BYTES = 20_000;

function evaluatorOf(machine: Machine): Evaluator {
  const { evaluator } = machine.state(Evaluation);
  if (evaluator) return evaluator;
  throw unsupported("eval").withHint(
    "Code that a program makes as it runs cannot be checked beforehand.",
  );
}

/** A prompt with only what `library` provides. */
function promptWith(machine: Machine, library?: string): Scope {
  const { surroundings } = evaluatorOf(machine).program.scope.context;
  const names = (library && surroundings.libraries.find(library)) || new Map();
  const context = new ModuleContext("racket", names, surroundings);
  context.isInteractive = true;
  return Scope.ofModule(context);
}

/** Gives the form to evaluate for some code. */
type Wrap = (code: Datum) => Datum;

/** A mistake in `code` is an error of the program that evaluates it, which may catch that. */
function parse(machine: Machine, code: Value, { scope }: Namespace, wrap: Wrap): Module {
  const span = new BorrowedSpan(
    machine.span ?? { source: { name: "eval", text: "" }, start: 0, end: 0 },
  );
  const bare = toDatum(code, { span });
  try {
    return parseModule(
      [wrap(scope ? rescoped(bare, () => undefined) : bare)],
      scope ?? promptWith(machine),
    );
  } catch (problem) {
    if (!(problem instanceof SourceError)) throw problem;
    throw new RacketError(() => problem.message, "exn:fail:syntax").withHint(
      scope ? problem.hint : "Give eval a namespace, such as (make-base-namespace).",
    );
  }
}

function* evaluate(
  machine: Machine,
  code: Value,
  namespace: Namespace,
  wrap: Wrap = (datum) => datum,
): Task {
  machine.allocate(EVALUATION_BYTES);
  const module = parse(machine, code, namespace, wrap);
  let last: Value = VOID;
  yield* evaluatorOf(machine).perform(module, (results) => {
    last = results;
  });
  return module.statements.at(-1)?.kind === "evaluate" ? last : VOID;
}

const namespace = contract("namespace?", (value) => value instanceof Namespace);
const anchor = contract("namespace-anchor?", (value) => value instanceof Anchor);

export const evaluationEntries = (): Export[] => [
  task({
    name: "eval",
    in: "racket/base",
    doc: "Runs data as code, in a namespace or else the current one.",
    example: ["(eval '(+ 1 2) (make-base-namespace))", "3"],
    givesMultipleValues: true,
    params: [anything],
    optional: [namespace],
    *run(machine, code, given) {
      const state = machine.state(Evaluation);
      const chosen = given ?? state.current;
      return yield machine.extents.setting(placeIn(state, "current"), chosen, () =>
        machine.perform(evaluate(machine, code, chosen)),
      );
    },
  }),
  effect({
    name: "make-base-namespace",
    in: "racket/base",
    doc: "A new namespace with the names of racket/base.",
    example: ["(make-base-namespace)", "#<namespace>"],
    params: [],
    run: (machine) => new Namespace(promptWith(machine, "racket/base")),
  }),
  effect({
    name: "make-base-empty-namespace",
    in: "racket/base",
    doc: "A new namespace with no names, for namespace-require to fill.",
    example: ["(make-base-empty-namespace)", "#<namespace>"],
    params: [],
    run: (machine) => new Namespace(promptWith(machine)),
  }),
  task({
    name: "namespace-require",
    in: "racket/base",
    doc: "Requires a module in a namespace, or else in the current one.",
    example: [
      "(define ns (make-base-namespace)) (namespace-require 'racket/list ns) (eval 'empty ns)",
      "'()",
    ],
    params: [anything],
    optional: [namespace],
    *run(machine, path, given) {
      const chosen = given ?? machine.state(Evaluation).current;
      chosen.scope ??= promptWith(machine);
      const { scope } = chosen;
      const asRequire = (spec: Datum): Datum => writer(scope, spec)`(require ${spec})`;
      return yield* evaluate(machine, path, chosen, asRequire);
    },
  }),
  builtInParameter({
    name: "current-namespace",
    in: "racket/base",
    doc: "The parameter for the namespace that eval uses if it is given none.",
    example: ["(parameterize ([current-namespace (make-base-namespace)]) (eval '(* 2 3)))", "6"],
    holds: namespace,
    get: (machine) => machine.state(Evaluation).current,
    set(machine, value) {
      machine.state(Evaluation).current = value;
    },
  }),
  form({
    name: "define-namespace-anchor",
    in: "racket/base",
    doc: "Names an anchor, through which eval can see the names of this module.",
    example: ["(define-namespace-anchor here) here", "#<namespace-anchor>"],
    rewrite(datum, scope) {
      const name = identifierIn(datum, operandsOf(datum, 1, 1)[0]);
      const make = effect({ name: "anchor", params: [], run: () => new Anchor(scope.context) });
      return writer(scope, datum)`(define ${name} (${make}))`;
    },
  }),
  effect({
    name: "namespace-anchor->namespace",
    in: "racket/base",
    doc: "The namespace of the module that defines an anchor.",
    example: [
      "(define-namespace-anchor here) (define n 2) (eval 'n (namespace-anchor->namespace here))",
      "2",
    ],
    params: [anchor],
    run(machine, given) {
      evaluatorOf(machine);
      given.namespace ??= new Namespace(interactionScope(given.context.module as Module));
      return given.namespace;
    },
  }),
  primitive({
    name: "namespace?",
    in: "racket/base",
    doc: "Is the value a namespace?",
    example: ["(namespace? (current-namespace))", "#t"],
    params: [anything],
    run: namespace.accepts,
  }),
];
