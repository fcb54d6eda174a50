/** What the two games share: a viewer, a speaker, and one world after another running in them. */
import { Viewer } from "../../browser/viewer.ts";
import {
  anySeed,
  type Frame,
  type Handlers,
  type Origin,
  type Replay,
  ReplayError,
  replayFromLink,
  type Screen,
  Session,
} from "../../world/index.ts";
import { type Fields, oneOf, type Stored, stored } from "../shell/storage.ts";
import { type Note, Speaker } from "./speaker.ts";

/** A game with worlds of type `W`, and options of type `O` for the player to choose. */
export interface Cartridge<W, O> {
  /** The name under which its settings and replays are saved. */
  readonly game: string;
  readonly options: Fields<O>;
  /** Options of every new game. A replay from before they existed plays by the rules of its day. */
  readonly amendments?: Origin["options"];
  /** Whether its worlds hold what the player must remember, so that a look forfeits the record. */
  readonly hasSecret?: boolean;
  readonly start: (options: O, seed: number) => W;
  readonly handlers: Handlers<W>;
  /** Starts the world that runs behind the title. */
  readonly attract: (screen: Screen) => { close(): void };
  readonly sounds: (before: W, after: W) => readonly Note[];
  readonly isOver: (world: W) => boolean;
  /** Keeps a finished game's result, and tells whether it is the best so far. */
  readonly record: (world: W, options: O) => boolean;
  /** All that the page shows of a world outside its picture. The page changes when this does. */
  readonly digest: (world: W) => string;
}

/** Only a "live" game can set a record: not a replay, nor one that was played with help. */
export type Standing = "live" | "record" | "replay" | "rewound" | "inspected";

/** The game that is on, as the page sees it. */
export interface Play<W, O> {
  readonly world: W;
  readonly options: O;
  readonly standing: Standing;
  /** "past" is paused with more of the game ahead. "spent" is a replay that stopped in mid-game. */
  readonly status: Frame["status"] | "past" | "spent";
}

/** Runs a cartridge's games for as long as the page lasts, and calls `onChange` with any news. */
export class Cabinet<W, O extends Origin["options"]> {
  readonly element = document.createElement("div");
  readonly viewer: Viewer;
  /** Undefined while the title shows. */
  play: Play<W, O> | undefined;
  /** The options of the next game. A replay brings its own, which are not saved. */
  settings: O;
  gamesBegun = 0;
  /** Why the latest link could not be opened. */
  problem: string | undefined;
  private readonly speaker = new Speaker();
  private readonly sound = stored("sound", { muted: oneOf(false, true) });
  private readonly saved: Stored<O>;
  private isMuted = this.sound.read().muted;
  private running: { close(): void };
  private session: Session<W> | undefined;
  /** Whether the game has reached its end once. It is scored then, and never again. */
  private hasEnded = false;

  constructor(
    private readonly cartridge: Cartridge<W, O>,
    private readonly onChange: () => void,
  ) {
    this.saved = stored(`${cartridge.game}.settings`, cartridge.options);
    this.settings = this.saved.read();
    this.viewer = new Viewer(this.element, {
      keysFrom: window,
      links: true,
      open: { game: cartridge.game, play: (replay) => this.openFile(replay) },
      onFrame: (frame) => this.follow(frame),
    });
    for (const press of ["keydown", "pointerdown", "pointerup"]) {
      addEventListener(press, () => this.speaker.wake(), { capture: true });
    }
    addEventListener("hashchange", () => this.openLink());
    this.running = cartridge.attract(this.viewer);
    void this.openLink();
  }

  get muted(): boolean {
    return this.isMuted;
  }

  toggleSound(): void {
    this.isMuted = this.sound.update({ muted: !this.isMuted }).muted;
    this.onChange();
  }

  hear(notes: readonly Note[]): void {
    if (!this.isMuted) this.speaker.play(notes);
  }

  choose(changes: Partial<O>): void {
    this.saved.update(changes);
    this.settings = { ...this.settings, ...changes };
    this.onChange();
  }

  /** Starts a new game. One that is still on is dropped unscored. */
  start(): void {
    this.run({ ...this.settings, ...this.cartridge.amendments }, anySeed(), undefined);
    forgetLink();
  }

  /** Notes that the player has looked up the game's secret, if it has one and is still on. */
  forfeit(standing: "rewound" | "inspected"): void {
    const { play, cartridge } = this;
    if (!cartridge.hasSecret || play?.standing !== "live" || this.hasEnded) return;
    this.play = { ...play, standing };
    this.onChange();
  }

  /** Pauses a game that is moving. */
  pause(): void {
    const status = this.play?.status;
    if (status === "playing" || status === "replaying") this.viewer.send({ kind: "pause" });
  }

  resume(): void {
    this.viewer.resume();
  }

  private openFile(replay: Replay): void {
    this.watch(replay);
    forgetLink();
  }

  private async openLink(): Promise<void> {
    try {
      const replay = await replayFromLink(location.href, this.cartridge.game);
      if (replay) this.watch(replay);
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      this.problem = error.message;
      this.onChange();
    }
  }

  private watch(replay: Replay): void {
    const checks = Object.entries<(value: unknown) => unknown>(this.cartridge.options);
    for (const [name, check] of checks) {
      const value = replay.options[name];
      if (check(value) !== value) {
        throw new ReplayError(`This replay is damaged: its option "${name}" is wrong.`);
      }
    }
    this.settings = Object.fromEntries(checks.map(([name]) => [name, replay.options[name]])) as O;
    this.run(replay.options as O, replay.seed, replay);
  }

  private run(options: O, seed: number, replay: Replay | undefined): void {
    const { game, start, handlers } = this.cartridge;
    const world = start(options, seed);
    this.running.close();
    this.session = undefined;
    this.hasEnded = false;
    this.problem = undefined;
    this.viewer.say("");
    this.play = replay
      ? { world, options, standing: "replay", status: "replaying" }
      : { world, options, standing: "live", status: "playing" };
    this.session = new Session(world, handlers, {
      screen: this.viewer,
      origin: { game, seed, options },
      replay,
      watch: (before, after) => this.step(before, after),
    });
    this.running = this.session;
    this.viewer.focus();
    this.gamesBegun += 1;
    this.onChange();
  }

  private step(before: W, after: W): void {
    const { sounds, isOver, record } = this.cartridge;
    this.hear(sounds(before, after));
    if (this.hasEnded || !isOver(after)) return;
    this.hasEnded = true;
    if (this.play?.standing !== "live") return;
    if (record(after, this.play.options)) this.play = { ...this.play, standing: "record" };
  }

  private follow(frame: Frame): void {
    const { play, session, cartridge } = this;
    if (play === undefined) return;
    const world = session?.world ?? play.world;
    const status = statusOf(frame);
    const wasRecorded = ["past", "spent", "replaying"].includes(play.status);
    const hasBranched = status === "playing" && wasRecorded;
    this.play = { ...play, world, status, standing: hasBranched ? "rewound" : play.standing };
    if (frame.value !== undefined) this.forfeit("inspected");
    if (status === "past") this.forfeit("rewound");
    const isNews = cartridge.digest(world) !== cartridge.digest(play.world);
    if (isNews || status !== play.status) this.onChange();
  }
}

function statusOf({ status, steps, inReplay }: Frame): Play<unknown, unknown>["status"] {
  if (status !== "paused") return status;
  if (steps.at < steps.last) return "past";
  return inReplay ? "spent" : "paused";
}

/** A reload should not bring back a replay that has been left. */
function forgetLink(): void {
  history.replaceState(null, "", location.pathname + location.search);
}
