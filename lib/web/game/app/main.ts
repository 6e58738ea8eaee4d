// The page's script. `deno task bundle` turns it into ../bundle.js.
import type { Action } from "../../../play/machine.ts";
import type { State } from "../../../play/state.ts";
import type { PageData } from "../page_data.ts";
import { unscramble } from "../scramble.ts";
import type { Texts } from "../texts/texts.ts";
import { byId, put } from "./dom.ts";
import { clearFriendForms, followLink, setUpFriend } from "./friend.ts";
import { setUpHome, showHome } from "./home.ts";
import { setUpKeys } from "./keys.ts";
import { setUpOptions, showOptions } from "./options.ts";
import { setUpRound, showRound } from "./round.ts";
import { Session } from "./session.ts";

function showTexts({ texts, preferences, page }: Session): void {
  document.documentElement.lang = preferences.language;
  document.title = [page.name, texts.title.replace("\u00ad", "")].filter(Boolean).join(" – ");
  const textFor = (name?: string): string => texts[name as keyof Texts] as string;
  for (const element of document.querySelectorAll<HTMLElement>("[data-text]")) {
    element.textContent = textFor(element.dataset.text);
  }
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
    element.setAttribute("aria-label", textFor(element.dataset.label));
  }
}

function show(session: Session, action?: Action): void {
  const { screen, tally } = session.state;
  const shown = "round" in screen ? "round" : screen.name === "ownWord" ? "friend" : "home";
  for (const id of ["home", "round", "friend"]) byId(id).hidden = id !== shown;
  document.body.dataset.screen = shown;
  byId("bar").hidden = false;
  byId("streak").setAttribute("aria-label", session.texts.streak(tally.streak));
  put("streak-count", String(tally.streak));
  put("labels");
  put("home-notice");
  if (!action) showTexts(session);
  showOptions(session);
  if (shown !== "friend") clearFriendForms();
  if (shown === "home") showHome(session);
  if ("round" in screen) showRound(screen.round, session, action);
}

/** Puts the focus where a new screen begins. */
function moveFocus({ screen }: State): void {
  if (document.querySelector("dialog[open]")) return;
  const starts: Record<string, string | undefined> = {
    playing: "#word",
    ended: "#ending .primary",
    ownWord: "#friend-title",
  };
  if (screen.name !== "ended") scrollTo(0, 0);
  document.querySelector<HTMLElement>(starts[screen.name] ?? "#title")!.focus();
}

const { id, page } = byId("data").dataset;
const session = new Session(unscramble(page!) as PageData, id!);
session.onChange = (before, action) => {
  show(session, action);
  const isNewScreen = before.screen.name !== session.state.screen.name;
  if (isNewScreen || action?.type === "startFriend") moveFocus(session.state);
};
byId("home-button").onclick = () => session.act({ type: "open", screen: "main" });
for (const setUp of [setUpOptions, setUpHome, setUpRound, setUpKeys, setUpFriend]) setUp(session);
show(session);
if ("round" in session.state.screen) moveFocus(session.state);
followLink(session);
