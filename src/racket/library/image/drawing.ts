/** Declares the primitives of 2htdp/image that give an image. */
import { type Color, type Image, isPen, type Mode } from "../../../image/index.ts";
import type { Entry } from "../../syntax/entry.ts";
import type { Contract } from "../../values/contract.ts";
import { translating } from "../../values/picture-errors.ts";
import { Picture } from "../../values/value.ts";
import type { Arguments, Contracts, Export } from "../declare.ts";
import { teachpackError } from "../teachpack.ts";
import { mode } from "./contracts.ts";
import { color, colorOrPen, type GivenPen } from "./structures.ts";

export const IMAGE_LIBRARY = "2htdp/image";

interface Drawing<P extends Contracts, O extends Contracts, R> extends Omit<Entry, "in"> {
  readonly params: P;
  readonly optional?: O;
  readonly rest?: R;
  readonly run: (...args: Arguments<P, O, R, undefined>) => Image;
}

/** The function and the position that an error names. Racket does not always name the true ones. */
export type Blame = readonly [who: string, position: number];

/** A primitive whose `run` gives an image of `posn/image`. */
export function drawing<
  const P extends Contracts,
  const O extends Contracts = [],
  R extends Contract | undefined = undefined,
>(declaration: Drawing<P, O, R>): Export {
  const draw = declaration.run as (...args: unknown[]) => Image;
  function run(...args: unknown[]): Picture {
    return new Picture(translating(declaration.name, () => draw(...args)));
  }
  return { ...declaration, kind: "primitive", protocol: "pure", in: IMAGE_LIBRARY, run };
}

/** Refuses to fill with a pen. */
export function checkFill([who, position]: Blame, mode: Mode, ink: Color | GivenPen): void {
  if (mode !== "outline" && isPen(ink)) throw teachpackError(who, color.name, position, ink.given);
}

/** Like `drawing`, for a primitive that takes a mode and a color or a pen after its `params`. */
export function shape<const P extends Contracts>(
  declaration: Omit<Entry, "in"> & {
    readonly params: P;
    readonly penBlame?: Blame;
    readonly run: (
      ...args: [...Arguments<P, [], undefined, undefined>, Mode, Color | GivenPen]
    ) => Image;
  },
): Export {
  const { name, params, penBlame = [name, params.length + 1] } = declaration;
  const draw = declaration.run as (...args: unknown[]) => Image;
  return drawing<Contracts>({
    ...declaration,
    params: [...params, mode, colorOrPen],
    run(...args) {
      checkFill(penBlame, args.at(-2) as Mode, args.at(-1) as Color | GivenPen);
      return draw(...args);
    },
  });
}
