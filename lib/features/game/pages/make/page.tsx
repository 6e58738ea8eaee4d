// Builds the page that makes a game. Its Content Security Policy forbids all network requests.
import { makeFilePage } from "../../../../site/pages/document.tsx";
import type { LanguageCode } from "../../../../text/languages.ts";
import { CATALOGUES } from "../../texts/languages.ts";
import { MAKE_TEXTS } from "../../texts/make/languages.ts";
import { makeGamePage } from "../play/page.tsx";
import { PICTURES } from "../play/page_data.ts";
import base from "../play/styles/base.css" with { type: "text" };
import controls from "../play/styles/controls.css" with { type: "text" };
import home from "../play/styles/home.css" with { type: "text" };
import style from "./page.css" with { type: "text" };
import type { MakePageData, MakeServer } from "./share.tsx";

/** Builds the page. Its links point to `game`, a relative URL. */
export async function makeMakePage(
  game: string,
  language?: LanguageCode,
  server?: MakeServer,
): Promise<string> {
  const first = language ?? "en";
  const options = { language: first, picture: PICTURES[0], settings: {} };
  const template = await makeGamePage(options, new Map());
  return makeFilePage({
    title: MAKE_TEXTS[first].title,
    language: first,
    body: <noscript>{CATALOGUES[first].page.needsScript}</noscript>,
    styles: [base, controls, home, style],
    script: "game/pages/make",
    data: { language, game, template, ...server } satisfies MakePageData,
  });
}
