// The playground's script: it signs a player in, fetches the words, and shows the workbench.
import { render, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { readPageData, storedValue } from "../../../site/pages/browser.ts";
import { ThemeSwitch } from "../../../site/pages/controls.tsx";
import { ignoreHeldKeys } from "../../../site/pages/taps.ts";
import {
  isLanguageCode,
  LANGUAGE_CODES,
  LANGUAGE_NAMES,
  type LanguageCode,
  languageCodeFor,
} from "../../../text/languages.ts";
import { ReviewLanguage } from "../../review/pages/boards.tsx";
import { REVIEW_TEXTS } from "../../review/texts/languages.ts";
import { PLAYGROUND_FOLDER, type PlaygroundPageData, type Practice } from "../setup.ts";
import { PLAYGROUND_TEXTS } from "../texts/languages.ts";
import "./older_browsers.ts";
import { fetchEntryStatus, fetchJson, RequestError } from "./requests.ts";
import { PlaygroundSession } from "./running/session.ts";
import { SignInForm, signInFromSlip, signOut, staySignedIn, takeOwnToken } from "./sign_in.tsx";
import { Workbench } from "./workbench/workbench.tsx";

const chosenLanguage = storedValue("gallows.playground-language");

/** A visitor whom the server has accepted. */
interface SignedIn {
  session: PlaygroundSession;
  token: string | undefined;
  player: string | null;
}

type SignInState = SignedIn | "loading" | "unreachable" | "needsToken" | "badToken";

async function openSession(isContest: boolean, token: string | undefined): Promise<SignInState> {
  try {
    const player = isContest ? (await fetchEntryStatus(token)).player : null;
    const practice = await fetchJson<Practice>("practice.json", token);
    if (token && player) staySignedIn({ player, token });
    return { session: new PlaygroundSession(practice, player), token, player };
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    return error.status !== 401 ? "unreachable" : token ? "badToken" : "needsToken";
  }
}

function Playground({ data: { isContest, isSite, ...data } }: { data: PlaygroundPageData }): VNode {
  const [language, setLanguage] = useState(() =>
    [chosenLanguage.get(), data.language].find(isLanguageCode) ??
      languageCodeFor(navigator.languages)
  );
  const [state, setState] = useState<SignInState>("loading");
  const texts = PLAYGROUND_TEXTS[language];
  const lastToken = useRef<string>();
  const signIn = (token?: string): void => {
    lastToken.current = token;
    openSession(isContest, token).then(setState);
  };
  useLayoutEffect(() => signIn(isContest ? takeOwnToken() : undefined), []);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.title = texts.title;
  }, [language]);
  const chooseLanguage = (code: string): void => {
    chosenLanguage.set(code);
    setLanguage(code as LanguageCode);
  };

  const signedIn = typeof state === "string" ? undefined : state;
  return (
    <>
      <header>
        <h1>{texts.title}</h1>
        <nav>
          {isContest && <a href="./" target="_blank">{texts.leaderboard}</a>}
          {isSite && <a href="play.html">{texts.game}</a>}
          {isSite && <a href={`${PLAYGROUND_FOLDER}/credits.txt`}>{texts.credits}</a>}
        </nav>
        {signedIn?.player && (
          <p>
            <bdi id="player">{signedIn.player}</bdi>{" "}
            <button id="sign-out" type="button" onClick={() => signOut(signedIn.player!)}>
              {texts.signOut}
            </button>
          </p>
        )}
        <select
          id="language"
          aria-label={texts.language}
          value={language}
          onChange={(event) => chooseLanguage(event.currentTarget.value)}
        >
          {LANGUAGE_CODES.map((code) => (
            <option key={code} value={code} lang={code}>{LANGUAGE_NAMES[code]}</option>
          ))}
        </select>
        <ThemeSwitch language={language} />
      </header>
      {signedIn
        ? (
          <ReviewLanguage.Provider value={REVIEW_TEXTS[language]}>
            <Workbench
              texts={texts}
              session={signedIn.session}
              entrant={isContest ? { token: signedIn.token, player: signedIn.player } : undefined}
            />
          </ReviewLanguage.Provider>
        )
        : (
          <main>
            {state === "loading" && <p role="status">{texts.loading}</p>}
            {state === "unreachable" && (
              <p role="alert">
                {texts.unreachable}{" "}
                <button type="button" onClick={() => signIn(lastToken.current)}>
                  {texts.retry}
                </button>
              </p>
            )}
            {(state === "needsToken" || state === "badToken") && (
              <SignInForm texts={texts} wasRefused={state === "badToken"} onSignIn={signIn} />
            )}
          </main>
        )}
    </>
  );
}

if (!signInFromSlip()) render(<Playground data={readPageData()} />, document.body);
ignoreHeldKeys();
