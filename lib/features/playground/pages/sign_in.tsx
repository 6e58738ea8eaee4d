// A player's token. It is kept only while a tab is open, since pupils share computers.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { storedValue } from "../../../site/pages/browser.ts";
import { ExactField } from "../../../site/pages/controls.tsx";
import { PLAYGROUND_FOLDER, SIGN_IN_PATH } from "../setup.ts";
import type { PlaygroundTexts } from "../texts/en.ts";

/** How long other tabs get to answer. */
const ANSWER_MS = 300;

const kept = storedValue("gallows.token", "sessionStorage");
/** A tab without a token posts null to ask the others for one. An empty string signs all out. */
const tabs = new BroadcastChannel("gallows.token");

/**
 * If the page was opened by the URL on a slip, stores its token and redirects to the playground,
 * replacing that URL in the history. Returns whether it did.
 */
export function signInFromSlip(): boolean {
  if (!location.pathname.endsWith(`/${SIGN_IN_PATH}`)) return false;
  const token = new URLSearchParams(`t=${location.hash.slice(1).replaceAll("+", "%2B")}`).get("t");
  if (token) kept.set(token);
  location.replace(PLAYGROUND_FOLDER);
  return true;
}

/** Finds this tab's token, or else another tab's. Also starts answering other tabs' requests. */
export function findToken(): Promise<string | undefined> {
  return new Promise((resolve) => {
    tabs.onmessage = ({ data }: MessageEvent<string | null>) => {
      if (data) resolve(data);
      else if (data === "") forgetToken();
      else if (kept.get()) tabs.postMessage(kept.get());
    };
    if (kept.get()) return resolve(kept.get()!);
    tabs.postMessage(null);
    setTimeout(() => resolve(undefined), ANSWER_MS);
  });
}

/** Keeps a token that the server has accepted. */
export function keepToken(token: string): void {
  kept.set(token);
}

function forgetToken(): void {
  kept.set("");
  location.reload();
}

/** Signs out every tab. */
export function signOut(): void {
  tabs.postMessage("");
  forgetToken();
}

interface SignInProps {
  texts: PlaygroundTexts;
  wasRefused: boolean;
  onSignIn(token: string): void;
}

/** Asks for the token. */
export function SignInForm({ texts, wasRefused, onSignIn }: SignInProps): VNode {
  const field = useRef<HTMLInputElement>(null);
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
    </form>
  );
}
