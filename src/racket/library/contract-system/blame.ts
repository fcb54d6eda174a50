/** Who is at fault when a value breaks a contract, and how the error says so. */
import { argumentError } from "../../values/contract.ts";
import { byLanguage, RacketError, says, type Wording } from "../../values/problem.ts";
import type { Value } from "../../values/value.ts";

/** A contract that has been put on a value. */
export interface Boundary {
  /** What the value is called. */
  readonly name: string;
  /** The whole contract, as it is written. */
  readonly contract: string;
  readonly supplier: string;
  /** Unless the contract names one, it is the file that a call comes from. */
  readonly user?: string;
}

/** The way to a part of a contract, innermost step first, such as "the 1st argument of". */
interface Path {
  readonly step: string;
  readonly outer: Path | undefined;
}

/** A place within the contract of a boundary. */
export class Blame {
  constructor(
    private readonly boundary: Boundary,
    /** Whether the value here comes from the user, as an argument does. */
    private readonly isUsers = false,
    private readonly path?: Path,
  ) {}

  /** The blame for a call that is made in `file`. */
  calledIn(file: string | undefined): Blame {
    const { boundary, isUsers, path } = this;
    const { name, contract, supplier, user } = boundary;
    return user ? this : new Blame({ name, contract, supplier, user: file }, isUsers, path);
  }

  /** The blame for a part of the value, or for its result. */
  within(step: string): Blame {
    return new Blame(this.boundary, this.isUsers, { step, outer: this.path });
  }

  /** The blame for what the other party hands to the value. */
  handedIn(step: string): Blame {
    return new Blame(this.boundary, !this.isUsers, { step, outer: this.path });
  }

  /** Whether `other` lays a fault on the same party, in the same name. */
  isLike({ boundary, isUsers }: Blame): boolean {
    return isUsers === this.isUsers && boundary.name === this.boundary.name;
  }

  mismatch(expected: string, value: Value): RacketError {
    if (!this.isUsers) return this.error(says`\n  promised: ${expected}\n  produced: ${value}`);
    const { wording, type } = this.error(says`\n  expected: ${expected}\n  given: ${value}`);
    const plain = argumentError(this.boundary.name, expected, value).wording;
    return new RacketError(byLanguage(plain, wording), type);
  }

  /** `complaint` goes on from the end of the first line. */
  error(complaint: Wording): RacketError {
    const { name, contract, supplier, user = "its user" } = this.boundary;
    const verdict = this.isUsers ? "contract violation" : "broke its own contract";
    const steps: string[] = [];
    for (let at = this.path; at; at = at.outer) steps.push(at.step);
    const place = [...steps, contract].join("\n      ");
    const parties = `contract from: ${supplier}\n  blaming: ${this.isUsers ? user : supplier}`;
    return new RacketError(
      (voice) =>
        `${name}: ${verdict}${complaint(voice)}\n  in: ${place}\n  ${parties}\n   (assuming the contract is correct)`,
      "exn:fail:contract:blame",
    );
  }
}
