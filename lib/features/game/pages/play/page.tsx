// Builds the browser game as one HTML file.
import { makeFilePage, policyHashOf } from "../../../../site/pages/document.tsx";
import type { LanguageCode } from "../../../../text/languages.ts";
import type { GameList } from "../../logic/setup.ts";
import { CATALOGUES } from "../../texts/languages.ts";
import { type GamePageData, type PageOptions, scramblePage, titleOf } from "./page_data.ts";
import base from "./styles/base.css" with { type: "text" };
import controls from "./styles/controls.css" with { type: "text" };
import ending from "./styles/ending.css" with { type: "text" };
import home from "./styles/home.css" with { type: "text" };
import round from "./styles/round.css" with { type: "text" };
import scene from "./styles/scene.css" with { type: "text" };

/** Builds the page. `lists` has a list for the language of `options`, and may have others. */
export async function makeGamePage(
  options: PageOptions,
  lists: ReadonlyMap<LanguageCode, GameList>,
): Promise<string> {
  const scrambled = scramblePage(options, lists);
  // Progress is stored under this, so it survives until the words or the options change.
  const id = (await policyHashOf(scrambled)).slice(0, 16);
  const { page } = CATALOGUES[options.language];
  return makeFilePage({
    generator: "game",
    title: titleOf(options),
    language: options.language,
    body: <noscript>{page.needsScript}</noscript>,
    styles: [base, controls, scene, home, round, ending],
    script: "game/pages/play",
    data: {
      id,
      scrambled,
      isBuiltIn: lists.get(options.language)?.isBuiltIn,
    } satisfies GamePageData,
  });
}
