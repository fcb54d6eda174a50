/** The structures of 2htdp/universe. */
import { StructType } from "../../values/struct.ts";

function structure(name: string, ...fields: string[]): StructType {
  return new StructType({ name, fields, transparent: true });
}

/** What `stop-with` makes. */
export const STOP: StructType = structure("stop-the-world", "world");

/** A world, with a message for its server. */
export const PACKAGE: StructType = structure("package", "world", "message");

export const MAIL: StructType = structure("mail", "to", "content");
export const BUNDLE: StructType = structure("bundle", "state", "mails", "bad");

/** A world as its server knows it. */
export const IWORLD: StructType = new StructType({
  name: "iworld",
  fields: ["name"],
  transparent: false,
});
