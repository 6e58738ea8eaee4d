// The files of a contest's pages, by URL path.
import { loadScript } from "../../../platform/bundles.ts";
import {
  ICON_FILE,
  servedPage,
  type SiteFile,
  styleSheetOf,
} from "../../../site/pages/document.tsx";
import leaderboard from "./leaderboard/page.css" with { type: "text" };
import organiser from "./organiser/page.css" with { type: "text" };
import contest from "./shared.css" with { type: "text" };

/** The leaderboard, and all that it loads. */
export const LEADERBOARD_FILES: Record<string, SiteFile> = {
  "/": servedPage(
    "Gallows leaderboard",
    "page",
    "This page needs JavaScript. The standings are also at api/leaderboard.",
  ),
  "/page.css": { type: "text/css", text: () => styleSheetOf(contest, leaderboard) },
  "/page.js": { type: "text/javascript", text: () => loadScript("contest/pages/leaderboard") },
  "/icon.svg": ICON_FILE,
};

/** The organiser's page. It contains no data until its script requests it with the key. */
export const ORGANISER_FILES: Record<string, SiteFile> = {
  "/organiser": servedPage(
    "Gallows organiser",
    "organiser/organiser",
    "This page needs JavaScript.",
  ),
  "/organiser/organiser.css": { type: "text/css", text: () => styleSheetOf(contest, organiser) },
  "/organiser/organiser.js": {
    type: "text/javascript",
    text: () => loadScript("contest/pages/organiser"),
  },
};
