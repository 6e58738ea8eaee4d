// A friend's word. It travels after the # of a link, which browsers never send to a server.
import type { Entry } from "../../../play/setup.ts";
import { whyNotAWord } from "../../../play/typed.ts";
import { scramble, unscramble } from "../scramble.ts";
import { byId, onSubmit, put } from "./dom.ts";
import type { Session } from "./session.ts";

const MARK = "#word=";
const MAX_CLUE = 120;

const field = (id: string): HTMLInputElement => byId(id);

/** Starts the word in a link. Returns false if the link has none. */
function playLink(link: string, session: Session): boolean {
  const value = unscramble(/^[\w-]*/.exec(link.split(MARK)[1] ?? "")![0]);
  const [text, clue] = Array.isArray(value) ? value : [];
  if (typeof text !== "string" || typeof clue !== "string") return false;
  if (whyNotAWord(text, session.setup.language)) return false;
  session.act({ type: "startFriend", entry: { text, clue: clue.slice(0, MAX_CLUE) || undefined } });
  return true;
}

/** Plays the word in the page's own address, if it has one. */
export function followLink(session: Session): void {
  const { hash, href } = location;
  if (!hash.startsWith(MARK)) return;
  // Otherwise a reload would start the word afresh.
  history.replaceState(null, "", href.slice(0, -hash.length));
  if (playLink(hash, session)) return;
  if (session.state.screen.name === "ownWord") session.act({ type: "open", screen: "main" });
  put("round" in session.state.screen ? "notice" : "home-notice", session.texts.badLink);
}

/** What the form holds, or undefined after showing what is wrong with it. */
function enteredWord({ setup }: Session): Entry | undefined {
  const text = field("secret").value;
  const problem = whyNotAWord(text, setup.language);
  put("secret-problem", problem ?? "");
  if (!problem) return { text, clue: field("secret-clue").value.trim() || undefined };
  field("secret").focus();
}

function showLink({ text, clue = "" }: Entry, { texts }: Session): void {
  const isFile = !location.protocol.startsWith("http");
  // A file's address is no use to a friend, and would tell them the names of the player's folders.
  const page = isFile ? "" : location.href.split("#")[0];
  field("link").value = page + MARK + scramble([text, clue]);
  put("link-note", isFile ? texts.linkOfFile : "");
  byId("sharing").hidden = false;
  byId("copy").focus();
}

async function copyLink({ texts }: Session): Promise<void> {
  const link = field("link");
  link.select();
  // A page from `--server` is plain HTTP, where browsers allow only the older way to copy.
  const copied = await navigator.clipboard?.writeText(link.value).then(() => true, () => false) ||
    document.execCommand("copy");
  if (copied) {
    put("link-note", `${texts.copied} ${link.value.startsWith(MARK) ? texts.linkOfFile : ""}`);
  }
}

/** Empties the forms, so that the friend does not find the word there. */
export function clearFriendForms(): void {
  for (const id of ["friend-form", "paste-form"]) byId<HTMLFormElement>(id).reset();
  for (const id of ["secret-problem", "pasted-problem"]) put(id);
  byId("sharing").hidden = true;
}

/** Connects the forms. */
export function setUpFriend(session: Session): void {
  field("secret-clue").maxLength = MAX_CLUE;
  for (const id of ["secret", "secret-clue"]) {
    field(id).oninput = () => byId("sharing").hidden = true;
  }
  onSubmit("friend-form", () => {
    const entry = enteredWord(session);
    if (entry) showLink(entry, session);
  });
  byId("play-here").onclick = () => {
    const entry = enteredWord(session);
    if (entry) session.act({ type: "startFriend", entry });
  };
  byId("copy").onclick = () => copyLink(session);
  onSubmit("paste-form", () => {
    if (!playLink(field("pasted").value, session)) put("pasted-problem", session.texts.badLink);
  });
  addEventListener("hashchange", () => followLink(session));
}
