import { type Contract, contract } from "../../values/contract.ts";
import { Class, type Instance, Interface, isObject } from "./model.ts";

export const HOME = "racket/class";

export const anObject: Contract<Instance> = contract("object?", isObject);
export const aClass: Contract<Class> = contract("class?", (value) => value instanceof Class);
export const anInterface: Contract<Interface> = contract(
  "interface?",
  (value) => value instanceof Interface,
);
export const classOrInterface: Contract<Class | Interface> = contract(
  "(or/c class? interface?)",
  (value) => value instanceof Class || value instanceof Interface,
);

/** The class that the examples use. */
export const SAMPLE =
  "(define dot% (class object% (init-field [x 0]) (super-new) (define/public (plus n) (+ x n))))";
