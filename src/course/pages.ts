/** The pages that a course's server gives in place of those of its static site. */
export const SERVED_PAGES: Readonly<Record<string, string>> = {
  index: "course.html",
  workspace: "course-workspace.html",
};
