/** The page's workers, which all have the same service. */
import type { Advisor } from "./editor/assistance.ts";
import workerAddress from "./worker/main.ts?chunk";
import type { News, Project, Reply, Request } from "./worker/protocol.ts";
import type { Service } from "./worker/service.ts";

/** What a request rejects with if its worker is ended by force. */
export class Terminated extends Error {}

interface Waiting {
  resolve(value: never): void;
  reject(error: Error): void;
}

/**
 * There are three workers. The runner holds the program that the student ran or is stepping
 * through. The checker runs programs for the other tools, so that they disturb no game. The helper
 * serves the editor, and replaces either of the others if that is terminated.
 */
export type Role = "runner" | "checker" | "helper";

/** A worker at this address has no origin, and so none of the page's cookies, storage or rights. */
export function isolatedAddress(): string {
  const script = `import ${JSON.stringify(new URL(workerAddress, location.href))};`;
  return `data:text/javascript,${encodeURIComponent(script)}`;
}

export class Link {
  private readonly worker: Worker;
  private readonly waiting = new Map<number, Waiting>();
  private requests = 0;
  /** Why it can answer no more. */
  failure: Error | undefined;

  constructor(
    private readonly hear: (news: News) => void,
    address = workerAddress,
  ) {
    this.worker = new Worker(address, { type: "module" });
    this.worker.addEventListener("message", ({ data }) => this.receive(data));
    this.worker.addEventListener("error", () => {
      this.end(
        new Error("The language could not be loaded. Check the connection, and reload the page."),
      );
    });
  }

  ask<Method extends keyof Service>(
    method: Method,
    ...args: Parameters<Service[Method]>
  ): Promise<Awaited<ReturnType<Service[Method]>>> {
    if (this.failure) return Promise.reject(this.failure);
    const id = this.requests++;
    this.worker.postMessage({ id, method, args } satisfies Request);
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  /** Like `ask`, where neither an answer nor a failure matters. */
  tell<Method extends keyof Service>(method: Method, ...args: Parameters<Service[Method]>): void {
    this.ask(method, ...args).catch(() => {});
  }

  end(failure: Error): void {
    this.failure = failure;
    this.worker.terminate();
    for (const { reject } of this.waiting.values()) reject(failure);
    this.waiting.clear();
  }

  private receive(reply: Reply): void {
    if (this.failure) return;
    if (reply.kind !== "answer" && reply.kind !== "fault") {
      this.hear(reply);
      return;
    }
    const waiting = this.waiting.get(reply.id);
    this.waiting.delete(reply.id);
    if (reply.kind === "answer") waiting?.resolve(reply.value as never);
    else waiting?.reject(new Error(`posn could not go on: ${reply.message}`));
  }
}

export class Workers {
  private readonly links: Partial<Record<Role, Link>> = {};

  constructor(private readonly hear: (news: News) => void) {}

  /** Starts the runner ahead of need. The helper starts with the editor's first question. */
  prepare(): void {
    this.link("runner");
  }

  get runner(): Link {
    return this.link("runner");
  }

  get helper(): Link {
    return this.link("helper");
  }

  /** What puts an editor's questions about `project` to the helper. One that fails has no answer. */
  asking(project: () => Project): Advisor["ask"] {
    return (question, ...args) =>
      this.helper.ask("advise", question, project(), args).catch(() => undefined) as never;
  }

  /** Ends a worker by force, with all that it holds. The helper takes its place. */
  replace(role: Exclude<Role, "helper">): void {
    const { links } = this;
    links[role]?.end(new Terminated());
    links[role] = links.helper;
    links.helper = new Link(this.hear);
  }

  /** A worker starts when it is first wanted, and again if it failed to. */
  link(role: Role): Link {
    const old = this.links[role];
    const link = old && !old.failure ? old : new Link(this.hear);
    this.links[role] = link;
    return link;
  }
}
