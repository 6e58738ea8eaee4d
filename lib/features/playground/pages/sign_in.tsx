// A player's token. Pupils share computers, so a tab keeps it only while it shows the playground,
// and any other visit is asked by name before it uses that token.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { storedValue } from "../../../site/pages/browser.ts";
import { ExactField } from "../../../site/pages/controls.tsx";
import { PLAYGROUND_FOLDER, SIGN_IN_PATH } from "../setup.ts";
import type { PlaygroundTexts } from "../texts/en.ts";
import { fetchEntryStatus } from "./requests.ts";
import { siteKey } from "./saved_work.ts";

/** A player whom the server has accepted. */
interface Identity {
  player: string;
  token: string;
}

/** What this site's tabs tell each other. */
type TabMessage =
  | { kind: "whoIsSignedIn" }
  | ({ kind: "signedIn" } & Identity)
  | { kind: "signOut"; player: string };

/** The token from a slip, on its way to the page that this tab loads next. */
const fromSlip = storedValue("gallows.token", "sessionStorage");
const kept = storedValue(siteKey("token"), "sessionStorage");
const tabs = new BroadcastChannel(siteKey("token"));
/** The token of an earlier visit in this tab, which may have been somebody else's. */
let leftBehind: string | null = null;

function tellTabs(message: TabMessage): void {
  tabs.postMessage(message);
}

/**
 * If the page was opened by the URL on a slip, stores its token and redirects to the playground,
 * replacing that URL in the history. Returns whether it did.
 */
export function signInFromSlip(): boolean {
  if (!location.pathname.endsWith(`/${SIGN_IN_PATH}`)) return false;
  const token = new URLSearchParams(`t=${location.hash.slice(1).replaceAll("+", "%2B")}`).get("t");
  fromSlip.set(token ?? "");
  location.replace(PLAYGROUND_FOLDER);
  return true;
}

/** The token that this visit may use without asking: a slip's, or its own before a reload. */
export function takeOwnToken(): string | undefined {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const token = fromSlip.get() || visit?.type === "reload" && kept.get() || undefined;
  if (!token) leftBehind = kept.get();
  fromSlip.set("");
  kept.set(token ?? "");
  return token;
}

function forgetToken(): void {
  kept.set("");
  location.reload();
}

/** Keeps a token that the server has accepted, until its player is signed out in any tab. */
export function staySignedIn({ player, token }: Identity): void {
  kept.set(token);
  tabs.onmessage = ({ data }: MessageEvent<TabMessage>) => {
    if (data.kind === "whoIsSignedIn") tellTabs({ kind: "signedIn", player, token });
    else if (data.kind === "signOut" && data.player === player) forgetToken();
  };
  // Back and Forward can restore the page from memory, and it has heard no sign-out meanwhile.
  onpageshow = ({ persisted }) => persisted && location.replace(SIGN_IN_PATH);
}

/** Signs the player out of every tab. */
export function signOut(player: string): void {
  tellTabs({ kind: "signOut", player });
  forgetToken();
}

/** The players who are signed in in other tabs, or were in this one. */
function useKnownPlayers(): Identity[] {
  const [known, setKnown] = useState<Identity[]>([]);
  useLayoutEffect(() => {
    const remove = (player: string): void =>
      setKnown((all) => all.filter((other) => other.player !== player));
    const add = (found: Identity): void =>
      setKnown((all) => all.some(({ player }) => player === found.player) ? all : [...all, found]);
    tabs.onmessage = ({ data }: MessageEvent<TabMessage>) => {
      if (data.kind === "signedIn") add(data);
      else if (data.kind === "signOut") remove(data.player);
    };
    tellTabs({ kind: "whoIsSignedIn" });
    const token = leftBehind;
    // If the token is refused, there is nobody to ask about.
    if (token) {
      fetchEntryStatus(token).then(({ player }) => add({ player: player!, token }), () => {});
    }
  }, []);
  return known;
}

interface SignInProps {
  texts: PlaygroundTexts;
  wasRefused: boolean;
  onSignIn(token: string): void;
}

/** Asks for the token, and whether the visitor is one of the players who are still signed in. */
export function SignInForm({ texts, wasRefused, onSignIn }: SignInProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const known = useKnownPlayers();
  const submit = (event: Event): void => {
    event.preventDefault();
    onSignIn(field.current!.value.trim());
  };
  return (
    <form id="sign-in" class="card" autocomplete="off" onSubmit={submit}>
      <label for="token">{texts.token}</label>
      <ExactField id="token" fieldRef={field} describedBy="token-help" />
      <p id="token-help" class={wasRefused ? "problem" : "quiet"} role="status">
        {wasRefused ? texts.badToken : texts.tokenHelp}
      </p>
      <button type="submit" class="main">{texts.signIn}</button>
      {known.map(({ player, token }) => (
        <div key={player} class="known-player tools">
          <p>{texts.areYou(player)}</p>
          <button type="button" onClick={() => onSignIn(token)}>{texts.continueAs(player)}</button>
          <button type="button" onClick={() => signOut(player)}>
            {texts.signOutOther(player)}
          </button>
        </div>
      ))}
    </form>
  );
}
