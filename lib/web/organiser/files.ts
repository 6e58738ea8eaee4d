import type { SiteFile } from "../shared/files.ts";
import html from "./index.html" with { type: "text" };
import style from "./organiser.css" with { type: "text" };
import script from "./organiser.js" with { type: "text" };
import players from "./players.js" with { type: "text" };

/** The organiser's page, by path. It is empty until its script has asked with the key. */
export const ORGANISER_FILES: ReadonlyMap<string, SiteFile> = new Map([
  ["/organiser", { type: "text/html", text: html }],
  ["/organiser/organiser.css", { type: "text/css", text: style }],
  ["/organiser/organiser.js", { type: "text/javascript", text: script }],
  ["/organiser/players.js", { type: "text/javascript", text: players }],
]);
