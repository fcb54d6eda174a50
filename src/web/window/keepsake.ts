/** The frames of a world, kept so that its end can be looked into after its program has gone on. */
import { History } from "../../world/history.ts";
import type { Frame, Input, Replay, Screen } from "../../world/index.ts";

export class Keepsake {
  private readonly frames = new History<{ readonly step: number; readonly frame: Frame }>();

  /** Keeps `frame` as the latest. */
  keep(frame: Frame): void {
    this.frames.keep(0, frame.steps.at - 1);
    this.frames.add({ step: frame.steps.at, frame: { ...frame, replay: undefined } });
  }

  /** Lets the controls of `screen` move among the kept frames. There must be one. */
  showOn(screen: Screen, replay: Replay | undefined): void {
    const { first, last } = this.frames;
    const ended = { status: "over", inReplay: false, canWatch: false, mutates: false } as const;
    let at = last.step;
    const show = ({ step, frame }: typeof last): void => {
      at = step;
      const steps = { first: first.step, at, last: last.step };
      screen.show({ ...frame, ...ended, steps, replay, canReplay: replay !== undefined });
    };
    screen.attach((input: Input) => {
      if (input.kind === "seek") show(this.frames.upTo(input.step));
      if (input.kind === "back") show(this.frames.upTo(at - 1));
      if (input.kind === "forward") show(this.frames.from(at + 1));
    });
    show(last);
  }
}
