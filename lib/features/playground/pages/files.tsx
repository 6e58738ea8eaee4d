// The playground's files, by their paths from its page's folder.
import { loadScript } from "../../../platform/bundles.ts";
import { loadPythonArchive, PYTHON_ARCHIVES } from "../../../platform/pyodide.ts";
import { makeFilePage } from "../../../site/pages/document.tsx";
import { type LanguageCode } from "../../../text/languages.ts";
import games from "../../review/pages/games.css" with { type: "text" };
import review from "../../review/pages/page.css" with { type: "text" };
import type { PlaygroundPageData, Practice } from "../setup.ts";
import { PLAYGROUND_TEXTS } from "../texts/languages.ts";
import style from "./page.css" with { type: "text" };

/** A file of the playground. Its content is made when it is asked for. */
export interface PlaygroundFile {
  type: string;
  bytes(): Promise<Uint8Array<ArrayBuffer>>;
}

/** A file that holds text. */
export function textFile(type: string, text: () => string | Promise<string>): PlaygroundFile {
  const bytes = async (): Promise<Uint8Array<ArrayBuffer>> =>
    new TextEncoder().encode(await text());
  return { type: `${type}; charset=utf-8`, bytes };
}

/** The page itself. */
export function playgroundPage(data: PlaygroundPageData): PlaygroundFile {
  const { language = "en" } = data;
  const { title, needsScript } = PLAYGROUND_TEXTS[language];
  return textFile("text/html", () =>
    makeFilePage({
      title,
      language,
      body: <noscript>{needsScript}</noscript>,
      styles: [review, games, style],
      script: "playground/pages",
      allows: { "connect-src": "'self'", "frame-src": "'self'", "worker-src": "'self'" },
      data,
    }));
}

/** What a contest without a playground shows at its address. */
export function makeTurnedOffPage(language: LanguageCode): Promise<string> {
  const { title, turnedOff, leaderboard } = PLAYGROUND_TEXTS[language];
  const body = (
    <main id="sign-in" class="card">
      <h1>{title}</h1>
      <p>{turnedOff}</p>
      <a href="./">{leaderboard}</a>
    </main>
  );
  return makeFilePage({ title, language, body, styles: [review, style] });
}

/** The sandbox's page. Its security policy is embedded, so that it applies on any web host. */
async function makeFramePage(): Promise<string> {
  return makeFilePage({
    title: "Gallows sandbox",
    body: null,
    styles: [],
    script: "playground/pages/frame",
    allows: { "script-src": "data: blob: 'unsafe-eval'", "worker-src": "data:" },
    data: await loadScript("playground/pages/worker"),
  });
}

/** What the page loads from its folder, by name, apart from the words. */
export const PLAYGROUND_FILES: Record<string, PlaygroundFile> = {
  "frame.html": textFile("text/html", makeFramePage),
  "judge.js": textFile("text/javascript", () => loadScript("playground/pages/judge")),
  ...Object.fromEntries(PYTHON_ARCHIVES.map((name) => {
    return [name, { type: "application/zip", bytes: () => loadPythonArchive(name) }];
  })),
};

/** The words and the rules, which the page asks for as `practice.json`. */
export function practiceFile(practice: () => Practice | Promise<Practice>): PlaygroundFile {
  return textFile("application/json", async () => JSON.stringify(await practice()));
}
