/** A world program at one moment, as a value: playing on gives another, and leaves this one as it was. */
import { crop, type Image } from "../../../image/index.ts";
import { type RandomState, seedState } from "../../../random/index.ts";
import type { WorldEvent } from "../../../world/events.ts";
import type { AnyHandlers, Stop } from "../../../world/handlers.ts";
import { begin, handles, type State, step } from "../../../world/step.ts";
import { Cells } from "../../runtime/cells.ts";
import type { Machine } from "../../runtime/machine.ts";
import { Opaque, type Value } from "../../values/value.ts";
import { RunningCode } from "../universe/running-code.ts";
import { Snapshot } from "./snapshot.ts";

interface Moment {
  readonly state: State<Value>;
  readonly luck: RandomState;
  /** The world on the screen. As in Racket, `to-draw` is never given the last one. */
  readonly shown: Value;
  /** These two are only for a program that mutates, where drawing cannot wait. */
  readonly image?: Image;
  readonly snapshot?: Snapshot;
}

export class Game extends Opaque {
  private constructor(
    private readonly player: Player,
    private readonly moment: Moment,
  ) {
    super("game");
  }

  /** The game that a `big-bang`, which is waiting on `machine`, was about to play. */
  static async start(
    machine: Machine,
    initial: Value | Stop<Value>,
    handlers: AnyHandlers<Value>,
  ): Promise<Game> {
    const player = new Player(machine, handlers);
    return new Game(player, await player.begin(initial));
  }

  get ticks(): number {
    return this.moment.state.ticks;
  }

  get isOver(): boolean {
    return this.moment.state.over;
  }

  /** The game after `event` has happened so many `times`. */
  async after(event: WorldEvent, times = 1): Promise<Game> {
    const moment = await this.player.play(this.moment, event, times);
    return moment === this.moment ? this : new Game(this.player, moment);
  }

  /** The same game, in which `random` goes on from `seed`. */
  reseeded(seed: number): Game {
    return new Game(this.player, { ...this.moment, luck: seedState(seed) });
  }

  /** What its window shows. */
  draw(): Promise<Image> {
    return this.player.draw(this.moment);
  }
}

/** Takes the one instance of a program to whichever moment is asked for. */
class Player {
  /** What leads to all that the program could change. It is empty if it changes nothing. */
  private readonly roots: unknown[] = [];
  /** The snapshot that the program's data is now equal to, if any. */
  private current: Snapshot | undefined;
  private size = { width: 0, height: 0 };

  constructor(
    private readonly machine: Machine,
    private readonly handlers: AnyHandlers<Value>,
  ) {
    if (!handlers.mutates) return;
    const { modules, clauses } = machine.state(RunningCode);
    const bindings = modules.flatMap(({ scope }) => [...scope.definitions().values()]);
    const cells = machine.state(Cells);
    this.roots.push(
      clauses,
      ...bindings.flatMap((binding) => (binding.kind === "variable" ? cells.of(binding) : [])),
    );
  }

  async begin(initial: Value | Stop<Value>): Promise<Moment> {
    const state = await begin(initial, this.handlers);
    const image = await this.handlers.toDraw(state.world);
    const { width = image.width, height = image.height } = this.handlers;
    this.size = { width, height };
    return this.leave(state, state.world, image);
  }

  async play(from: Moment, event: WorldEvent, times: number): Promise<Moment> {
    const { handlers } = this;
    if (from.state.over || times === 0 || !handles(handlers, event)) return from;
    this.enter(from);
    let { state, shown } = from;
    let image = handlers.mutates ? from.image : undefined;
    for (let count = 0; count < times && !state.over; count++) {
      state = await step(state, event, handlers);
      if (state.over) break;
      shown = state.world;
      if (handlers.mutates) image = await handlers.toDraw(shown);
    }
    return this.leave(state, shown, image);
  }

  async draw(moment: Moment): Promise<Image> {
    const { toDraw, lastPicture } = this.handlers;
    let { image } = moment;
    if (moment.state.over && lastPicture) {
      this.enter(moment);
      image = await lastPicture(moment.state.world);
    } else if (image === undefined) {
      this.enter(moment);
      image = await toDraw(moment.shown);
    }
    const { width, height } = this.size;
    const fits = image.width === width && image.height === height;
    return fits ? image : crop(0, 0, width, height, image);
  }

  private enter({ luck, snapshot }: Moment): void {
    if (snapshot !== this.current) snapshot?.restore();
    this.current = undefined;
    this.machine.random.state = luck;
  }

  private leave(state: State<Value>, shown: Value, image: Image | undefined): Moment {
    const luck = this.machine.random.state;
    if (this.handlers.mutates) this.current = new Snapshot([state.world, this.roots]);
    return { state, luck, shown, image, snapshot: this.current };
  }
}
