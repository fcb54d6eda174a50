/**
 * Simon's colors are random, so a module never draws those of a transcript. At the prompt, its
 * functions are therefore replaced by ones that rename colors: at each place of the sequence, the
 * color that was drawn and the one that the transcript shows trade names. A right press stays
 * right, a wrong one stays wrong, and everything else is left for the module to get right.
 */
import { type Color, isColor } from "../../programs/simon/index.ts";
import type { Run } from "../../racket/engine/index.ts";
import {
  generalProcedure,
  isList,
  itemsOf,
  listFrom,
  Procedure,
  symbolNamed,
  type Value,
} from "../../racket/engine/values.ts";
import type { StandIn } from "./check.ts";
import type { Cursor } from "./cursor.ts";

const STARTERS = ["simple-simon", "full-simon"];

/** Lets any right Simon pass a right transcript. It leaves other modules as they are. */
export const simonStandIn: StandIn = async (run, cursor) => {
  const simon = new RenamedSimon(run, cursor);
  let isSimon = false;
  for (const name of STARTERS) {
    if (await replace(run, name, (start) => simon.starter(start))) isSimon = true;
  }
  if (isSimon) await replace(run, "press", (press) => simon.presser(press));
  return { isWordingFree: isSimon };
};

/** Defines `name` anew as `change` of what it is, if it is a procedure. */
async function replace(
  run: Run,
  name: string,
  change: (original: Procedure) => Procedure,
): Promise<boolean> {
  const original = await run.valueNamed(name);
  if (original instanceof Procedure) run.define(name, change(original));
  return original instanceof Procedure;
}

/** For each place of a sequence, the color that was drawn and the one that the transcript shows. */
type Trades = (readonly [Value, Value])[];

function traded(color: Value, trade: Trades[number] | undefined): Value {
  if (trade?.[0] === color) return trade[1];
  return trade?.[1] === color ? trade[0] : color;
}

class RenamedSimon {
  private trades: Trades = [];
  /** The presses made in this round. */
  private pressed = 0;

  constructor(
    private readonly run: Run,
    private readonly cursor: Readonly<Cursor>,
  ) {}

  /** Stands for `simple-simon`, mutable or not, or for `full-simon`. */
  starter(start: Procedure): Procedure {
    return this.around(
      start,
      (size) => size,
      (game) => {
        const [colors = null, press, ...more] = isList(game) ? itemsOf(game) : [];
        this.trades = [];
        if (!(press instanceof Procedure)) return this.newRound(game);
        return listFrom([this.newRound(colors), this.pressAt(0, this.trades, press), ...more]);
      },
    );
  }

  /** Stands for the `press` of a Simon that keeps its game as state. */
  presser(press: Procedure): Procedure {
    return this.around(
      press,
      (color) => traded(color, this.trades[this.pressed]),
      (answer) => {
        this.pressed++;
        return this.newRound(answer);
      },
    );
  }

  /** Stands for an immutable Simon's press function, which takes the color at `place`. */
  private pressAt(place: number, trades: Trades, press: Procedure): Procedure {
    return this.around(
      press,
      (color) => traded(color, trades[place]),
      (next) => (next instanceof Procedure ? this.pressAt(place + 1, trades, next) : next),
    );
  }

  /** If `answer` is a round's colors, they start that round, and are given their new names. */
  private newRound(answer: Value): Value {
    const drawn = isList(answer) ? itemsOf(answer) : [];
    if (drawn.length === 0 || !drawn.every(isColorSymbol)) return answer;
    const shown = nextColorsShown(this.cursor);
    this.pressed = 0;
    return listFrom(
      drawn.map((color, place) => {
        const name = shown[place];
        this.trades[place] ??= [color, name === undefined ? color : symbolNamed(name)];
        return traded(color, this.trades[place]);
      }),
    );
  }

  /** Like `original`, but its arguments go through `before`, and its result through `after`. */
  private around(
    original: Procedure,
    before: (argument: Value) => Value,
    after: (result: Value) => Value,
  ): Procedure {
    const { machine } = this.run;
    const { name, arity } = original.signature;
    return generalProcedure({ name, arity }, (args) =>
      machine.after(machine.apply(original, args.map(before)), after),
    );
  }
}

function isColorSymbol(value: Value): boolean {
  return typeof value === "symbol" && isColor(value.description);
}

const NEW_GAME = new RegExp(`^[^;]*\\((?:${STARTERS.join("|")})\\s`);

/** The next list of colors that the transcript shows in this game. It may take several lines. */
function nextColorsShown({ lines, place }: Readonly<Cursor>): Color[] {
  let list: string[] | undefined;
  for (let row = place.row; row < lines.length && !NEW_GAME.test(lines[row] as string); row++) {
    const [code = ""] = (lines[row] as string).split(";", 1);
    for (const word of code.match(/[()]|[^\s()']+/g) ?? []) {
      if (word === ")" && list?.length && list.every(isColor)) return list;
      if (word === "(") list = [];
      else if (word !== "list") list?.push(word);
    }
  }
  return [];
}
