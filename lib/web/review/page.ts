import { escape } from "@std/html/entities";
import { EXPORTED_POSITIONS } from "../../report/review/json.ts";
import { makeReviewText } from "../../report/review/text.ts";
import type { Review } from "../../solver/review/results.ts";
import { terminalSafeJson } from "../../text/json.ts";
import { printable } from "../../text/text.ts";
import dom from "../shared/dom.js" with { type: "text" };
import palette from "../shared/palette.css" with { type: "text" };
import theme from "../shared/theme.js" with { type: "text" };
import { fillTemplate } from "../template.ts";
import common from "./assets/common.js" with { type: "text" };
import gameList from "./assets/game_list.js" with { type: "text" };
import gamesStyle from "./assets/games.css" with { type: "text" };
import template from "./assets/index.html" with { type: "text" };
import main from "./assets/main.js" with { type: "text" };
import overview from "./assets/overview.js" with { type: "text" };
import pageStyle from "./assets/page.css" with { type: "text" };
import stepper from "./assets/stepper.js" with { type: "text" };
import { makePageData, playerOf } from "./page_data.ts";

/** Within the first lines of every review page, so that one can be told from a user's own file. */
export const PAGE_MARK = '<meta name="generator" content="Gallows review"';

/** The scripts are modules, joined into one in this order, so their imports are not needed. */
const SCRIPT = [dom, theme, common, stepper, gameList, overview, main].join("\n")
  .replace(/^import [^;]*;\r?\n|^export /gm, "");

/** A review as one page that needs no other file, with the `top` positions. */
export function makeReviewHtml(review: Review, top: number = EXPORTED_POSITIONS): string {
  // With no "<" in it, nothing in the data can end its element.
  const data = terminalSafeJson(makePageData(review, top)).replaceAll("<", "\\u003c");
  const text = makeReviewText(review).split("\n").map(printable).join("\n");
  const parts: Record<string, string> = {
    title: `<title>Review of ${escape(playerOf(review))}</title>`,
    style: `<style>\n${palette}${pageStyle}${gamesStyle}</style>`,
    text: `<pre>${escape(text)}</pre>`,
    data: `<script type="application/json" id="data">${data}</script>`,
    script: `<script type="module">\n${SCRIPT}</script>`,
  };
  return fillTemplate(template, parts);
}
