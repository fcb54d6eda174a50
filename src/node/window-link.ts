/** The socket to a world's window: one browser tab at a time, which may reload. */
import { randomBytes } from "node:crypto";
import { type WebSocket, WebSocketServer } from "ws";
import { createImageEncoder } from "../image/index.ts";
import { type Frame, type Input, isInput } from "../world/index.ts";
import { type LinkMessage, MOVED, READY } from "../world/link.ts";
import { isOwnRequest, type Site } from "./server.ts";

/** How long, in milliseconds, a tab may be gone before it counts as closed. */
const CLOSING_TIME = 500;

/** The same, when its page has just been asked for again, as a reload does before it leaves. */
const RELOADING_TIME = 15_000;

const PAGE = "window.html";
const MAX_INPUT_BYTES = 1024;

export interface LinkListener {
  joined(): void;
  input(input: Input): void;
  closed(): void;
  /** A frame could not be sent, as when a picture in it proves to be damaged. */
  failed(error: unknown): void;
}

interface Tab {
  readonly socket: WebSocket;
  readonly encode: ReturnType<typeof createImageEncoder>;
  isReady: boolean;
}

export class WindowLink {
  /** The window's address. It holds a secret, since other users of this computer share loopback. */
  readonly url: string;
  private tab: Tab | undefined;
  private unsent: Frame | undefined;
  private isPageAskedFor = false;
  private closing: NodeJS.Timeout | undefined;

  constructor(
    { server, url }: Site,
    private readonly listener: LinkListener,
  ) {
    const secret = randomBytes(12).toString("hex");
    this.url = `${url}${PAGE}#${secret}`;
    const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_INPUT_BYTES });
    // An open connection must not keep the process alive. Only the server itself may do that.
    server.on("connection", (connection) => connection.unref());
    server.on("request", (request) => {
      if (request.url !== `/${PAGE}`) return;
      this.isPageAskedFor = true;
      if (this.closing) this.awaitReturn();
    });
    server.on("upgrade", (request, connection, head) => {
      if (!isOwnRequest(request) || request.url !== `/${secret}`) connection.destroy();
      else sockets.handleUpgrade(request, connection, head, (socket) => this.adopt(socket));
    });
  }

  get isConnected(): boolean {
    return this.tab !== undefined;
  }

  /** Sends `frame` once the tab is ready for one, unless a newer one comes first. */
  show(frame: Frame): void {
    this.unsent = frame;
    if (this.tab?.isReady) this.flush();
  }

  /** Sends any waiting frame and then `message`. Resolves when the process may safely exit. */
  tell(message: LinkMessage): Promise<void> {
    this.flush();
    return new Promise((sent) => {
      if (this.tab) this.tab.socket.send(JSON.stringify(message), () => sent());
      else sent();
    });
  }

  private flush(): void {
    const { tab, unsent } = this;
    if (!tab || !unsent) return;
    const { image, ...frame } = unsent;
    this.unsent = undefined;
    try {
      this.tell({ kind: "frame", frame, image: tab.encode(image) });
      tab.isReady = false;
    } catch (error) {
      this.listener.failed(error);
    }
  }

  private adopt(socket: WebSocket): void {
    const tab: Tab = { socket, encode: createImageEncoder(), isReady: true };
    this.tab?.socket.close(MOVED);
    this.tab = tab;
    this.unsent = undefined;
    this.isPageAskedFor = false;
    clearTimeout(this.closing);
    this.closing = undefined;
    socket.on("message", (data) => {
      if (this.tab === tab) this.hear(tab, String(data));
    });
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      if (this.tab !== tab) return;
      this.tab = undefined;
      this.listener.input({ kind: "pause" });
      this.awaitReturn();
    });
    this.listener.joined();
  }

  private hear(tab: Tab, text: string): void {
    if (text === READY) {
      tab.isReady = true;
      this.flush();
      return;
    }
    const input = parseInput(text);
    if (input) this.listener.input(input);
  }

  private awaitReturn(): void {
    clearTimeout(this.closing);
    const giveUp = (): void => {
      this.closing = undefined;
      this.listener.closed();
    };
    this.closing = setTimeout(giveUp, this.isPageAskedFor ? RELOADING_TIME : CLOSING_TIME).unref();
  }
}

function parseInput(text: string): Input | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isInput(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
