// The game's script. Each change of the session draws the whole page again.
import { render, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { BackButton } from "../../../../site/pages/back_button.ts";
import { readPageData } from "../../../../site/pages/browser.ts";
import { ignoreHeldKeys, ignoreTapsBriefly } from "../../../../site/pages/taps.ts";
import type { GameScreen, GameState } from "../../logic/state.ts";
import { boardView } from "../../logic/view.ts";
import { findScormApi, ScormStore } from "../scorm/store.ts";
import { followLink, FriendScreen } from "./friend.tsx";
import { ConfirmEraseDialog, HomeScreen, OptionsDialog } from "./home.tsx";
import { LIST_MARK, parseListLink } from "./list_link.ts";
import { fingerprintOf, type GamePageData, type PageData, unscramble } from "./page_data.ts";
import { announcementOf, RoundScreen } from "./round.tsx";
import { type Change, Session } from "./session.ts";

/** Where the focus goes when a screen begins. */
const FOCUS_TARGETS: Partial<Record<GameScreen["name"], string>> = {
  playing: "#word",
  ended: "#ending .primary",
  ownWord: "#friend-title",
};

/** How soon a learning platform gets the letters of an unfinished round, or a failed commit again. */
const COMMIT_INTERVAL_MS = 20_000;

interface OpenedSession {
  session: Session;
  /** What to tell the player at the start. */
  problem?: string;
}

function TopBar({ session }: { session: Session }): VNode {
  const { state, setup, texts } = session;
  const { screen, tally } = state;
  const labels = "round" in screen ? boardView(screen.round, state, setup).labels : [];
  return (
    <header id="bar">
      <button
        id="home-button"
        type="button"
        class="round-button"
        aria-label={texts.menu}
        onClick={() => session.act({ type: "open", screen: "main" })}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M14 5l-7 7 7 7" />
        </svg>
      </button>
      <p id="labels">{labels.map((label) => <bdi key={label}>{label}</bdi>)}</p>
      <p id="streak" role="img" aria-label={texts.streak(tally.streak)}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 3l2.7 5.7 6.3.8-4.6 4.3 1.2 6.2-5.6-3-5.6 3 1.2-6.2L3 9.5l6.3-.8z" />
        </svg>
        <span id="streak-count">{tally.streak}</span>
      </p>
      <button
        id="options-button"
        type="button"
        class="round-button"
        aria-label={texts.options}
        onClick={() => session.openDialog("options")}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 7h8m6 0h2M4 17h2m6 0h8" />
          <circle cx="15" cy="7" r="3" />
          <circle cx="9" cy="17" r="3" />
        </svg>
      </button>
    </header>
  );
}

/** Announces each change to screen readers. A new element is read out even if its text repeats. */
function Speech({ session, change }: { session: Session; change: Change }): VNode {
  const { screen } = session.state;
  const said = useRef({ key: 0, text: "" });
  useMemo(() => {
    const sentences = "round" in screen ? announcementOf(screen.round, session, change) : [];
    const text = sentences.map((sentence) => sentence.replace(/(\p{L}|\d)$/u, "$1.")).join(" ");
    if (text) said.current = { key: said.current.key + 1, text };
  }, [change]);
  return (
    <div id="speech" class="unseen" role="status">
      <p key={said.current.key}>{said.current.text}</p>
    </div>
  );
}

function GamePage({ session, change }: { session: Session; change: Change }): VNode {
  const { state: { screen }, texts, preferences, page } = session;
  const shown = "round" in screen ? "round" : screen.name === "ownWord" ? "friend" : "home";
  useLayoutEffect(() => {
    document.documentElement.lang = preferences.language;
    document.title = [page.name, texts.title.replace("\u00ad", "")].filter(Boolean).join(" – ");
    document.body.dataset.screen = shown;
  });
  return (
    <>
      <TopBar session={session} />
      {shown === "home" && <HomeScreen session={session} remark={change.remark} />}
      {"round" in screen && <RoundScreen round={screen.round} session={session} change={change} />}
      {shown === "friend" && <FriendScreen session={session} />}
      <OptionsDialog session={session} />
      <ConfirmEraseDialog session={session} />
      <Speech session={session} change={change} />
    </>
  );
}

function moveFocus({ screen }: GameState): void {
  if (document.querySelector("dialog[open]")) return;
  if (screen.name !== "ended") scrollTo(0, 0);
  document.querySelector<HTMLElement>(FOCUS_TARGETS[screen.name] ?? "#title")!.focus();
}

/** The game in a learning platform, which is also saved at intervals and when the page is left. */
function openScormSession(page: PageData, id: string): OpenedSession {
  const api = findScormApi();
  const store = api && new ScormStore(api, page);
  const session = new Session(page, id, store);
  if (!store) return { session, problem: session.texts.noPlatform };
  const problem = (): string | undefined => store.hasFailed ? session.texts.notSaved : undefined;
  const commit = (): void => {
    const before = problem();
    store.commit();
    if (problem() !== before) session.remark(problem());
  };
  setInterval(commit, COMMIT_INTERVAL_MS);
  document.addEventListener("visibilitychange", commit);
  addEventListener("pagehide", () => store.finish());
  return { session, problem: problem() };
}

/** The page's own game, or the game in its URL's fragment. */
function openSession(): OpenedSession {
  const { id, scrambled, isBuiltIn } = readPageData<GamePageData>();
  const page = unscramble(scrambled) as PageData;
  for (const list of Object.values(page.lists)) Object.assign(list, { isBuiltIn });
  if (page.scorm) return openScormSession(page, id);
  const isLink = location.hash.startsWith(LIST_MARK);
  const linked = isLink && parseListLink(location.hash);
  if (linked) return { session: new Session(linked, fingerprintOf(JSON.stringify(linked))) };
  const session = new Session(page, id);
  return { session, problem: isLink ? session.texts.badListLink : undefined };
}

const { session, problem } = openSession();
const back = new BackButton(() => {
  if (session.dialog) session.closeDialog(session.dialog);
  else session.act({ type: "open", screen: "main" });
});
session.onChange = (change) => {
  render(<GamePage session={session} change={change} />, document.body);
  const { state, dialog } = session;
  const isNewScreen = change.before.screen.name !== state.screen.name;
  if (isNewScreen || change.action?.type === "startFriend") moveFocus(state);
  if (isNewScreen) ignoreTapsBriefly();
  back.show(Number(state.screen.name !== "main") + Number(dialog !== undefined));
};
session.onChange({ before: session.state, remark: problem });
if ("round" in session.state.screen) moveFocus(session.state);
ignoreHeldKeys();
for (const name of ["storage", "pageshow"]) addEventListener(name, () => session.catchUp());
addEventListener("hashchange", ({ oldURL, newURL }) => {
  if (oldURL.includes(LIST_MARK) || newURL.includes(LIST_MARK)) location.reload();
  else followLink(session);
});
followLink(session);
