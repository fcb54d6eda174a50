/** Something that staff must put right before anyone is marked. The message names the place. */
export class Mistake extends Error {}
