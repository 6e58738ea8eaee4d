// A friend's word. It is sent in the fragment of a link, which browsers never send to a server.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { copySelected } from "../../../../site/pages/browser.ts";
import { ExactField } from "../../../../site/pages/controls.tsx";
import { isLanguageCode, type LanguageCode } from "../../../../text/languages.ts";
import { secretWordProblem } from "../../logic/guess.ts";
import type { GameEntry } from "../../logic/setup.ts";
import type { PageTexts } from "../../texts/en.ts";
import { scramble, unscramble } from "./page_data.ts";
import type { Session } from "./session.ts";
import { Fields } from "./solve.tsx";

const MARK = "#word=";
const MAX_CLUE = 120;

/** Starts the word in a link, in the sender's language. Returns false if the link has none. */
function playLink(link: string, session: Session): boolean {
  const value = unscramble(/^[\w-]*/.exec(link.split(MARK)[1] ?? "")![0]);
  const [text, clue, language] = Array.isArray(value) ? value : [];
  if (typeof text !== "string" || typeof clue !== "string") return false;
  if (secretWordProblem(text, session.setup.language)) return false;
  if (isLanguageCode(language)) session.prefer({ language });
  session.act({ type: "startFriend", entry: { text, clue: clue.slice(0, MAX_CLUE) || undefined } });
  return true;
}

/** Plays the word in the page's own address, if it has one. */
export function followLink(session: Session): void {
  const { hash, href } = location;
  if (!hash.startsWith(MARK) || session.page.scorm) return;
  // Otherwise a reload would restart the word.
  history.replaceState(history.state, "", href.slice(0, -hash.length));
  if (playLink(hash, session)) return;
  if (session.state.screen.name === "ownWord") session.act({ type: "open", screen: "main" });
  session.remark(session.texts.badLink);
}

function linkTo({ text, clue = "" }: GameEntry, language: LanguageCode): string {
  // A file's address is no use to a friend, and would tell them the names of the player's folders.
  const page = location.protocol.startsWith("http") ? location.href.split("#")[0] : "";
  return page + MARK + scramble([text, clue, language]);
}

function Sharing({ link, texts }: { link: string; texts: PageTexts }): VNode {
  const [isCopied, setCopied] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => document.getElementById("copy")!.focus(), []);
  const copy = async (): Promise<void> => {
    field.current!.select();
    setCopied(await copySelected(link));
  };
  const notes = [isCopied && texts.copied, link.startsWith(MARK) && texts.linkOfFile];
  return (
    <div id="sharing">
      <label for="link">{texts.link}</label>
      <div class="with-button">
        <input id="link" ref={field} readOnly value={link} />
        <button id="copy" type="button" onClick={copy}>{texts.copy}</button>
      </div>
      <p id="link-note" class="quiet" role="status">{notes.filter(Boolean).join(" ")}</p>
    </div>
  );
}

function SecretForm({ session }: { session: Session }): VNode {
  const { texts, setup } = session;
  const [problem, setProblem] = useState<string>();
  const [link, setLink] = useState("");
  const [secret, clue] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  /** Calls `use` with the form's entry, or shows what is wrong with the entry. */
  const withEntry = (use: (entry: GameEntry) => void): void => {
    const text = secret.current!.value;
    const problem = secretWordProblem(text, setup.language);
    setProblem(problem);
    if (problem) secret.current!.focus();
    else use({ text, clue: clue.current!.value.trim() || undefined });
  };
  const makeLink = (): void =>
    withEntry((entry) => setLink(linkTo(entry, session.preferences.language)));
  return (
    <Fields id="friend-form" class="card" onEnter={makeLink}>
      <h1 id="friend-title" tabIndex={-1}>{texts.friend}</h1>
      <p class="quiet">{texts.friendHelp}</p>
      <label for="secret">{texts.secret}</label>
      <ExactField
        id="secret"
        fieldRef={secret}
        describedBy="secret-problem"
        onInput={() => setLink("")}
      />
      <p id="secret-problem" class="problem" role="alert">{problem}</p>
      <label for="secret-clue">{texts.secretClue}</label>
      <input
        id="secret-clue"
        ref={clue}
        dir="auto"
        maxLength={MAX_CLUE}
        onInput={() => setLink("")}
      />
      <div class="pair">
        <button id="make-link" type="button" class="primary" onClick={makeLink}>
          {texts.makeLink}
        </button>
        <button
          id="play-here"
          type="button"
          onClick={() => withEntry((entry) => session.act({ type: "startFriend", entry }))}
        >
          {texts.playHere}
        </button>
      </div>
      {link && <Sharing link={link} texts={texts} />}
    </Fields>
  );
}

function PasteForm({ session }: { session: Session }): VNode {
  const { texts } = session;
  const [isBad, setBad] = useState(false);
  const pasted = useRef<HTMLInputElement>(null);
  const submit = (): void => {
    if (!playLink(pasted.current!.value, session)) setBad(true);
  };
  return (
    <Fields id="paste-form" class="card" onEnter={submit}>
      <label for="pasted">{texts.pasteLink}</label>
      <div class="with-button">
        <ExactField id="pasted" fieldRef={pasted} describedBy="pasted-problem" />
        <button type="button" onClick={submit}>{texts.play}</button>
      </div>
      <p id="pasted-problem" class="problem" role="alert">{isBad && texts.badLink}</p>
    </Fields>
  );
}

/**
 * The forms for a friend's word. Leaving the screen removes them, and the secret word with them.
 */
export function FriendScreen({ session }: { session: Session }): VNode {
  return (
    <main id="friend">
      <SecretForm session={session} />
      <PasteForm session={session} />
    </main>
  );
}
