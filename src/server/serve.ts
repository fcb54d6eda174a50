/** Serves a course over HTTP. */
import type { AddressInfo } from "node:net";
import { isLoopback } from "../course/settings.ts";
import { Mistake } from "../marker/mistake.ts";
import { listeningError } from "../node/server.ts";
import { Course } from "./course.ts";
import { appOf } from "./http/app.ts";

export interface Served {
  readonly course: Course;
  /** Where this computer reaches it, with no slash at the end. */
  readonly origin: string;
  close(): Promise<void>;
}

export interface Address {
  readonly host: string;
  /** 0 is any free one. */
  readonly port: number;
}

/** It listens only once every assignment has been checked. `tell` takes its news. */
export async function serveCourse(
  folder: string,
  address: Address,
  tell: (news: string) => void,
): Promise<Served> {
  const course = new Course(folder, tell);
  try {
    if (!isLoopback(address.host) && !course.settings.url?.startsWith("https:"))
      throw new Mistake(
        `to listen on ${address.host}, the course needs an HTTPS proxy, and its url in course.toml`,
      );
    const app = appOf(course);
    await course.start();
    await app.listen(address).catch((error: NodeJS.ErrnoException) => {
      throw new Mistake(listeningError(error, address.port).message);
    });
    const host = address.host === "::1" ? "[::1]" : "127.0.0.1";
    return {
      course,
      origin: `http://${host}:${(app.server.address() as AddressInfo).port}`,
      async close() {
        await app.close();
        await course.close();
      },
    };
  } catch (error) {
    await course.close();
    throw error;
  }
}
