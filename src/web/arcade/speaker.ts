/** All of the arcade's sound, made from oscillators and noise. */

/** One sound, fading to nothing over `seconds` unless it is `held`. */
export interface Note {
  readonly wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** The pitch, or for noise the highest frequency let through. */
  readonly hertz: number;
  /** The pitch to slide to. */
  readonly toHertz?: number;
  readonly seconds: number;
  readonly volume: number;
  readonly delay?: number;
  readonly held?: boolean;
}

/** A sound that starts or stops more sharply than this clicks. */
const EDGE_SECONDS = 0.008;

/** Notes at `pitches`, one after another. */
export function tune(pitches: readonly number[], like: Omit<Note, "hertz">): Note[] {
  const { seconds, delay = 0 } = like;
  return pitches.map((hertz, index) => ({ ...like, hertz, delay: delay + index * seconds }));
}

/** Plays notes. A browser keeps it silent until the player has pressed something. */
export class Speaker {
  private context: AudioContext | undefined;
  private noise: AudioBuffer | undefined;

  /** Call this while handling a press: only then do all browsers let sound begin. */
  wake(): void {
    this.context ??= new AudioContext();
    void this.context.resume();
  }

  play(notes: readonly Note[]): void {
    // Notes given to a sleeping context would all sound together when it woke.
    if (this.context?.state !== "running") return;
    for (const note of notes) this.playNote(note, this.context);
  }

  private playNote(note: Note, context: AudioContext): void {
    const start = context.currentTime + (note.delay ?? 0);
    const end = start + note.seconds;
    const { source, output, pitch } = this.voice(note.wave, context);
    pitch.setValueAtTime(note.hertz, start);
    pitch.exponentialRampToValueAtTime(note.toHertz ?? note.hertz, end);

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(note.volume, start + EDGE_SECONDS);
    if (note.held) envelope.gain.setValueAtTime(note.volume, end - EDGE_SECONDS);
    envelope.gain.linearRampToValueAtTime(0, end);

    output.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
  }

  private voice(wave: Note["wave"], context: AudioContext): Voice {
    if (wave !== "noise") {
      const source = new OscillatorNode(context, { type: wave });
      return { source, output: source, pitch: source.frequency };
    }
    this.noise ??= whiteNoise(context);
    const source = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
    const filter = new BiquadFilterNode(context, { type: "lowpass" });
    return { source, output: source.connect(filter), pitch: filter.frequency };
  }
}

interface Voice {
  readonly source: AudioScheduledSourceNode;
  readonly output: AudioNode;
  readonly pitch: AudioParam;
}

function whiteNoise(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => 2 * Math.random() - 1));
  return buffer;
}
