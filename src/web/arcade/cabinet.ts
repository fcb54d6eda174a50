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
import { type Fields, oneOf, stored } from "../shell/storage.ts";
import { type Note, Speaker } from "./speaker.ts";

/** A game with worlds of type `W`, and options of type `O` for the player to choose. */
export interface Cartridge<W, O> {
  /** The name under which its settings and replays are saved. */
  readonly game: string;
  readonly options: Fields<O>;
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

/** Only a "live" game can set a record: not a replay, nor one played on from its past. */
export type Standing = "live" | "record" | "replay" | "rewound";

/** The game that is on, as the page sees it. */
export interface Play<W, O> {
  readonly world: W;
  readonly options: O;
  readonly standing: Standing;
  /** "past" is paused with more of the game ahead. */
  readonly status: Frame["status"] | "past";
}

/** Runs a cartridge's games for as long as the page lasts, and calls `onChange` with any news. */
export class Cabinet<W, O extends Origin["options"]> {
  readonly element = document.createElement("div");
  readonly viewer: Viewer;
  /** Undefined while the title shows. */
  play: Play<W, O> | undefined;
  gamesBegun = 0;
  /** Why the latest link could not be opened. */
  problem: string | undefined;
  private readonly speaker = new Speaker();
  private readonly sound = stored("sound", { muted: oneOf(false, true) });
  private isMuted = this.sound.read().muted;
  private running: { close(): void };
  private session: Session<W> | undefined;

  constructor(
    private readonly cartridge: Cartridge<W, O>,
    private readonly onChange: () => void,
  ) {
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

  /** Starts a new game. One that is still on is dropped unscored. */
  start(options: O): void {
    this.run(options, anySeed(), undefined);
    forgetLink();
  }

  /** Pauses a game that is moving. */
  pause(): void {
    const status = this.play?.status;
    if (status === "playing" || status === "replaying") this.viewer.send({ kind: "pause" });
  }

  resume(): void {
    this.viewer.send({ kind: "resume" });
    this.viewer.focus();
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
    for (const [name, check] of Object.entries<(value: unknown) => unknown>(
      this.cartridge.options,
    )) {
      const value = replay.options[name];
      if (check(value) !== value) {
        throw new ReplayError(`This replay is damaged: its option "${name}" is wrong.`);
      }
    }
    this.run(replay.options as O, replay.seed, replay);
  }

  private run(options: O, seed: number, replay: Replay | undefined): void {
    const { game, start, handlers } = this.cartridge;
    const world = start(options, seed);
    this.running.close();
    this.session = undefined;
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
    if (this.play?.standing !== "live" || isOver(before) || !isOver(after)) return;
    if (record(after, this.play.options)) this.play = { ...this.play, standing: "record" };
  }

  private follow({ status: frameStatus, steps }: Frame): void {
    const { play, session, cartridge } = this;
    if (play === undefined) return;
    const world = session?.world ?? play.world;
    const status = frameStatus === "paused" && steps.at < steps.last ? "past" : frameStatus;
    const hasBranched =
      status === "playing" && (play.status === "past" || play.standing === "replay");
    this.play = { ...play, world, status, standing: hasBranched ? "rewound" : play.standing };
    const isNews = cartridge.digest(world) !== cartridge.digest(play.world);
    if (isNews || status !== play.status) this.onChange();
  }
}

/** A reload should not bring back a replay that has been left. */
function forgetLink(): void {
  history.replaceState(null, "", location.pathname + location.search);
}
