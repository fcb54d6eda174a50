/** The worker: it answers the page's requests, and is the only place where programs run. */
import { Outbox } from "./outbox.ts";
import type { Reply, Request } from "./protocol.ts";
import type { Service } from "./service.ts";

const post = (reply: Reply): void => postMessage(reply);
const outbox = new Outbox(post);
// Shared modules must not be bundled into this entry file, which Safari would run again for each
// import of it.
const started = import("./service.ts").then(({ startService }) => startService(outbox));
started.catch(reportError);

addEventListener("message", async ({ data: { id, method, args } }: MessageEvent<Request>) => {
  try {
    const service = await started;
    const value: unknown = await Reflect.apply(service[method as keyof Service], service, args);
    outbox.finish();
    post({ kind: "answer", id, value });
  } catch (error) {
    outbox.finish();
    post({ kind: "fault", id, message: (error as Error).message ?? String(error) });
  }
});
