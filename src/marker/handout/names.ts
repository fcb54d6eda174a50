/** Where an assignment keeps what is only for students. */

export const DESCRIPTION_FILE = "description.md";
export const STARTER_FOLDER = "starter/";
