/** The workspace, for someone who has signed in to the course. */
import type { JSX } from "preact";
import type { CourseAnswer } from "../../../course/answers.ts";
import { showWorkspace } from "../../workspace/page.tsx";
import { Workspace } from "../../workspace/workspace.ts";
import { api } from "../api.ts";
import { type Keyholder, keepKey, keptKey, whenSessionEnds } from "../session.ts";
import { Drafts } from "./drafts.ts";
import { HandInButton, HandInPanel } from "./hand-in.tsx";
import { Seal, SealedHandouts } from "./sealed.ts";
import "../parts.css";

function Saved({ drafts }: { readonly drafts: Drafts }): JSX.Element {
  const status = drafts.status.value;
  if (status === "saved" || status === "sending")
    return (
      <span class="hint is-saved">
        {status === "saved" ? "Draft saved in the course" : "Saving…"}
      </span>
    );
  return (
    <span class="badge bad" role="status">
      {status === "offline"
        ? "Offline: saved only on this computer"
        : "Saved only on this computer"}
    </span>
  );
}

/** Whoever has signed in. With no connection, it is whoever had when there last was one. */
async function whoIsHere(): Promise<Keyholder | undefined> {
  const course = await api.get<CourseAnswer>("/api/course").catch(() => undefined);
  if (course === undefined) return keptKey();
  const { me, draftKey } = course;
  const holder = me && draftKey ? { id: me.id, draftKey } : undefined;
  keepKey(holder);
  return holder;
}

async function open({ id, draftKey }: Keyholder): Promise<void> {
  const seal = await Seal.of(draftKey);
  const drafts = new Drafts(seal);
  const workspace = new Workspace({
    files: drafts,
    handouts: new SealedHandouts(seal),
    links: <a href="/">Course</a>,
    HandInButton,
    HandInPanel,
    Saved: () => <Saved drafts={drafts} />,
  });
  const { desk, notices, handouts } = workspace;
  let isEnded = false;
  whenSessionEnds(id, async () => {
    isEnded = true;
    document.body.style.display = "none";
    await desk.save();
    location.replace("/");
  });
  drafts.onPull = ({ isChanged, news }) => {
    if (isChanged) desk.shelf.refresh();
    if (news.length > 0) notices.show(news.join(" "));
  };
  drafts.status.subscribe((status) => typeof status === "object" && notices.show(status.refusal));
  addEventListener("online", () => drafts.sync({ pulls: true }));
  addEventListener("focus", () => drafts.sync({ pulls: true }));
  document.addEventListener("visibilitychange", () => drafts.sync({ pulls: !document.hidden }));
  // Leaving at once would strand the last few seconds of typing on this computer.
  addEventListener("beforeunload", (event) => {
    if (drafts.status.value !== "sending" || isEnded) return;
    drafts.sync({ pulls: false });
    event.preventDefault();
  });
  document.addEventListener("click", async (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>(
      'a[href^="/#"], a[href="/"], a.brand',
    );
    if (!link || event.ctrlKey || event.metaKey || drafts.status.value !== "sending") return;
    event.preventDefault();
    await desk.save();
    await drafts.sync({ pulls: false });
    location.assign(link.href);
  });

  // The drafts come first, or the starter would be taken for new work.
  await drafts.sync({ pulls: true });
  await showWorkspace(workspace);
  const name = new URLSearchParams(location.hash.slice(1)).get("assignment");
  if (name === null) return;
  history.replaceState(null, "", location.pathname);
  const handout = handouts.all.value.find((each) => each.name === name);
  if (handout) workspace.begin(handout);
  else notices.show(`The assignment ${name} could not be loaded. Check the connection.`);
}

const holder = await whoIsHere();
if (holder) await open(holder);
else location.replace("/");
