/** The keyboard, the wheel and touch buttons, as 2htdp/universe's key events. */
import { isKey, type Key, keyPress, keyRelease, type WorldEvent } from "../../world/index.ts";

const NAME_OF_KEY: Readonly<Record<string, Key>> = {
  Enter: "\r",
  Tab: "\t",
  Backspace: "\b",
  Delete: "\x7f",
  PageUp: "prior",
  PageDown: "next",
  CapsLock: "capital",
  ScrollLock: "scroll",
  ContextMenu: "menu",
  PrintScreen: "snapshot",
};

const NAME_OF_CODE: Readonly<Record<string, Key>> = {
  ShiftRight: "rshift",
  ControlRight: "rcontrol",
  NumpadEnter: "numpad-enter",
  NumpadAdd: "add",
  NumpadSubtract: "subtract",
  NumpadMultiply: "multiply",
  NumpadDivide: "divide",
};

/** Keys that the browser keeps as well, so that nobody is trapped in a game. */
const SHARED_KEY = /^(\t|escape|f\d+)$/;

/** Racket's name for a key, if it has one. */
function keyName({ key, code }: Pick<KeyboardEvent, "key" | "code">): Key | undefined {
  if (/^Numpad\d$/.test(code) && /^\d$/.test(key)) return `numpad${key}`;
  const plain = key.length === 1 ? key : key.replace("Arrow", "").toLowerCase();
  const name = NAME_OF_CODE[code] ?? NAME_OF_KEY[key] ?? plain;
  return isKey(name) ? name : undefined;
}

/** Sends key events, with a release for every press even when the focus moves away. */
export class Keys {
  /** What each physical key meant as it went down. Shift may change before it comes up. */
  private readonly held = new Map<string, Key>();

  constructor(
    private readonly send: (event: WorldEvent) => void,
    private readonly areWanted: () => boolean,
  ) {}

  /** Takes the keys typed in `source` and the wheel turned over `stage`, until `signal` aborts. */
  listen(source: EventTarget, stage: HTMLElement, signal: AbortSignal): void {
    source.addEventListener("keydown", (event) => this.down(event as KeyboardEvent), { signal });
    source.addEventListener("blur", () => this.releaseAll(), { signal });
    window.addEventListener("keyup", (event) => this.up(event.code), { signal });
    stage.addEventListener("wheel", (event) => this.wheel(event), { signal, passive: true });
  }

  /**
   * Makes `button` act as `key`: down while it is touched, and a tap when chosen by keyboard. If it
   * `scrolls`, a touch may turn out to be a swipe, and so counts only as the finger lifts.
   */
  bind(button: HTMLElement, key: Key, scrolls: boolean): void {
    const code = `button ${key}`;
    const maySwipe = (event: PointerEvent): boolean => scrolls && event.pointerType !== "mouse";
    button.style.touchAction = scrolls ? "pan-y" : "none";
    button.addEventListener("pointerdown", (event) => {
      // The focus stays on the game, and a long touch selects no text.
      event.preventDefault();
      if (isPlainPress(event) && !maySwipe(event)) this.press(code, key);
    });
    button.addEventListener("pointerup", (event) => {
      if (isPlainPress(event) && maySwipe(event)) this.press(code, key);
    });
    for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
      button.addEventListener(type, () => this.up(code));
    }
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    button.addEventListener("click", (event) => {
      if (event.detail > 0) return;
      this.press(code, key);
      this.up(code);
    });
  }

  private down(event: KeyboardEvent): void {
    const key = keyName(event);
    if (key === undefined || !this.areWanted() || isShortcut(event) || isForControl(event)) return;
    if (!SHARED_KEY.test(key)) event.preventDefault();
    this.press(event.code, key);
  }

  private press(code: string, key: Key): void {
    if (this.held.get(code) !== key) this.up(code);
    this.held.set(code, key);
    this.send(keyPress(key));
  }

  private up(code: string): void {
    const key = this.held.get(code);
    this.held.delete(code);
    if (key !== undefined) this.send(keyRelease(key));
  }

  private releaseAll(): void {
    for (const code of [...this.held.keys()]) this.up(code);
  }

  private wheel({ deltaX, deltaY }: WheelEvent): void {
    if (!this.areWanted()) return;
    if (Math.abs(deltaX) > Math.abs(deltaY)) {
      this.send(keyPress(deltaX < 0 ? "wheel-left" : "wheel-right"));
    } else if (deltaY !== 0) {
      this.send(keyPress(deltaY < 0 ? "wheel-up" : "wheel-down"));
    }
  }
}

/** Whether this is a touch or a left click. On a Mac, a click with Control is a right click. */
export function isPlainPress({ button, ctrlKey }: MouseEvent): boolean {
  return button === 0 && !ctrlKey;
}

/** Whether a pointer, and not the keyboard, has pressed a button, which then keeps the focus. */
export function isButtonClick({ detail: clicks, target }: MouseEvent): boolean {
  return clicks > 0 && target instanceof Element && target.closest("button, summary") !== null;
}

function isShortcut(event: KeyboardEvent): boolean {
  // AltGr, which types characters on many keyboards, reports itself as Control and Alt.
  if (event.key === "Control" || event.getModifierState("AltGraph")) return false;
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** Whether the focus is on something else that has a use for this key. */
function isForControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("input, select, textarea, [contenteditable], dialog, pre")) return true;
  return (key === " " || key === "Enter") && target.closest("button, a, summary") !== null;
}
