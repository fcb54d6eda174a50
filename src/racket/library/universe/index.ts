import type { Table } from "../declare.ts";
import { animations } from "./animations.ts";
import { bigBang } from "./big-bang.ts";
import { events } from "./events.ts";
import { network } from "./network.ts";
import { padHandler } from "./pad-handler.ts";

/** Every name of 2htdp/universe. The loop is in `posn/world`; here are Racket's forms and words. */
export const UNIVERSE_TABLES: readonly Table[] = [bigBang, animations, events, padHandler, network];
