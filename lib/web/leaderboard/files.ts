import { SHARED_FILES, type SiteFile } from "../shared/files.ts";
import html from "./index.html" with { type: "text" };
import join from "./join.js" with { type: "text" };
import style from "./page.css" with { type: "text" };
import script from "./page.js" with { type: "text" };
import standings from "./standings.js" with { type: "text" };

/** The leaderboard page and all that it loads, by path. */
export const LEADERBOARD_FILES: ReadonlyMap<string, SiteFile> = new Map([
  ...SHARED_FILES,
  ["/", { type: "text/html", text: html }],
  ["/page.css", { type: "text/css", text: style }],
  // A script's path is that of its source, so that the same imports are right in both.
  ["/page.js", { type: "text/javascript", text: 'import "./leaderboard/page.js";\n' }],
  ["/leaderboard/page.js", { type: "text/javascript", text: script }],
  ["/leaderboard/join.js", { type: "text/javascript", text: join }],
  ["/leaderboard/standings.js", { type: "text/javascript", text: standings }],
]);
