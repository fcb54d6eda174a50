/**
 * Dynamic extents: what `with-handlers`, `parameterize`, `dynamic-wind` and their like set up around
 * a call. They are data rather than `try` statements, so that a continuation can leave one and come
 * back into it.
 */
import { RacketError } from "../values/problem.ts";
import { isSuspended, type Result, SUSPEND } from "../values/procedure.ts";
import type { Opaque, Value } from "../values/value.ts";
import type { Machine } from "./machine.ts";
import { changeSettings, type Place, Setting } from "./settings.ts";
import type { Frames, Resume, SavedStack } from "./stack.ts";

export interface Extent {
  /** The parameters in force, if not those around it. */
  readonly settings?: Setting;
  /** Called outside it, whenever a continuation comes back in. */
  readonly before?: () => Result;
  /** Called outside it, however it is left. */
  readonly after?: () => Result;
  /** Takes over once an error has left it. */
  readonly recover?: (error: RacketError) => Result;
  /** Called where an error is raised, with nothing left yet. `next` is the handler around it. */
  readonly handle?: (error: RacketError, next: Entered | undefined) => Result;
  /** Set on a prompt, up to which a continuation is captured. */
  readonly tag?: Opaque;
  /** What `with-continuation-mark` has put there. */
  readonly marks?: readonly (readonly [key: Value, value: Value])[];
}

/** An extent that the program is in, with those around it. */
export class Entered {
  readonly depth: number;
  readonly settings: Setting | undefined;
  /** The nearest extent that can `handle` an error, unless a nearer one would `recover`. */
  readonly handler: Entered | undefined;

  constructor(
    readonly extent: Extent,
    readonly outer: Entered | undefined,
  ) {
    this.depth = outer ? outer.depth + 1 : 0;
    this.settings = extent.settings ?? outer?.settings;
    this.handler = extent.handle ? this : extent.recover ? undefined : outer?.handler;
  }
}

/** Thrown to leave a computation for one around it, where `go` then takes over. */
export class Jump {
  constructor(
    readonly isFor: (stack: SavedStack) => boolean,
    readonly go: () => Result,
    /** The extent that it must not leave. */
    readonly target?: Extent,
  ) {}
}

/** An extent takes about this many native frames. */
const EXTENT_FUEL = 3;

/** The extents of one run. */
export class Extents {
  current: Entered = new Entered({}, undefined);
  /** The error that the handlers have passed on, and that is now on its way out. */
  handled: RacketError | undefined = undefined;
  /** Marks where an extent begins in a saved stack. Its one slot is the extent. */
  readonly resume: Resume = this.goOn.bind(this);

  constructor(private readonly machine: Machine) {}

  /** Calls `body` in `extent`. */
  within(extent: Extent, body: () => Result): Result {
    const { machine } = this;
    machine.fuel -= EXTENT_FUEL;
    if (machine.fuel < 0) return machine.later(this.within.bind(this, extent, body));
    this.enter(extent);
    return this.guard(extent, body);
  }

  /** Calls `body` with `value` in `place`. */
  setting<T>(place: Place<T>, value: T, body: () => Result, more?: Extent): Result {
    const settings = new Setting(place, value, this.current.settings);
    return this.within({ settings, ...more }, body);
  }

  /** Calls `body` for a task that catches its errors, so that no handler around it gets them. */
  shielding(body: () => Result): Result {
    return this.within({ recover: rethrow }, body);
  }

  enter(extent: Extent): void {
    this.moveTo(new Entered(extent, this.current));
  }

  leave(): void {
    this.moveTo(this.current.outer as Entered);
  }

  /** Goes straight to `entered`, and calls none of the program's code on the way. */
  moveTo(entered: Entered): void {
    const { settings } = this.current;
    if (settings !== entered.settings) changeSettings(settings, entered.settings);
    this.current = entered;
  }

  /** The nearest extent that `fits`. */
  nearest(fits: (extent: Extent) => boolean): Entered | undefined {
    let entered: Entered | undefined = this.current;
    while (entered && !fits(entered.extent)) entered = entered.outer;
    return entered;
  }

  /** Goes on with `next`, given the extent that this call's result goes straight out of, if any. */
  withCaller(next: (caller: Extent | undefined) => Result): Result {
    const { machine } = this;
    return machine.later(() => next(machine.stack?.slotOfNext(this.resume) as Extent | undefined));
  }

  /** Goes on from `extent`, in which something was thrown. */
  fail(extent: Extent, thrown: unknown): Result {
    const error = this.machine.locate(thrown);
    const { extent: innermost, handler } = this.current;
    // A jump that is under way has left it already, or has yet to enter it.
    if (innermost !== extent) throw error;
    if (error instanceof Jump && error.target === extent)
      return this.guard(extent, () => this.machine.later(error.go));
    const isError = error instanceof RacketError;
    const handle = isError && error !== this.handled && handler?.extent.handle;
    if (handle) return this.guard(extent, () => handle(error, handler.outer?.handler));
    this.leave();
    if (isError && extent.recover) {
      this.handled = undefined;
      return extent.recover(error);
    }
    if (!extent.after || !(isError || error instanceof Jump)) throw error;
    const { handled } = this;
    return this.machine.after(extent.after(), () => {
      this.handled = handled;
      throw error;
    });
  }

  private guard(extent: Extent, body: () => Result): Result {
    let result: Result;
    try {
      result = body();
    } catch (thrown) {
      return this.fail(extent, thrown);
    }
    if (!isSuspended(result)) return this.finish(extent, result);
    this.machine.frames.push(this.resume, 1, extent);
    return SUSPEND;
  }

  private goOn(value: Value, frames: Frames, at: number): Result {
    return this.finish(frames[at] as Extent, value);
  }

  private finish({ after }: Extent, value: Value): Result {
    this.leave();
    return after ? this.machine.after(after(), () => value) : value;
  }
}

export function rethrow(error: RacketError): never {
  throw error;
}
