// Puts together the page that makes a game. Its policy lets it send nothing anywhere.
import { CATALOGUES, type LanguageCode } from "../../i18n/languages.ts";
import { MAKE_TEXTS } from "../../i18n/make/languages.ts";
import { makeGamePage } from "../game/page.tsx";
import { PICTURES } from "../game/page_data.ts";
import base from "../game/styles/base.css" with { type: "text" };
import controls from "../game/styles/controls.css" with { type: "text" };
import home from "../game/styles/home.css" with { type: "text" };
import { makeFilePage } from "../ui/document.tsx";
import type { MakePageData } from "./handing_out.tsx";
import style from "./page.css" with { type: "text" };

/** The page. Its links lead to `game`, a relative address. */
export async function makeMakePage(game: string, language?: LanguageCode): Promise<string> {
  const first = language ?? "en";
  const options = { language: first, picture: PICTURES[0], settings: {} };
  const template = await makeGamePage(options, new Map());
  return makeFilePage({
    title: MAKE_TEXTS[first].title,
    language: first,
    body: <noscript>{CATALOGUES[first].page.needsScript}</noscript>,
    styles: [base, controls, home, style],
    script: "make",
    data: { language, game, template } satisfies MakePageData,
  });
}
