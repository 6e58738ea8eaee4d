import dom from "./dom.js" with { type: "text" };
import icon from "./icon.svg" with { type: "text" };
import live from "./live.js" with { type: "text" };
import palette from "./palette.css" with { type: "text" };
import style from "./site.css" with { type: "text" };
import theme from "./theme.js" with { type: "text" };

/** A file that the server sends as it is. */
export interface SiteFile {
  type: "text/html" | "text/css" | "text/javascript" | "image/svg+xml";
  text: string;
}

/** The colours and the look that every page of a contest starts from. */
export const SITE_STYLE: string = `${palette}\n${style}`;

/** What a contest's pages share, by path. Pages name them by relative addresses only. */
export const SHARED_FILES: ReadonlyMap<string, SiteFile> = new Map([
  ["/shared/site.css", { type: "text/css", text: SITE_STYLE }],
  ["/shared/dom.js", { type: "text/javascript", text: dom }],
  ["/shared/live.js", { type: "text/javascript", text: live }],
  ["/shared/theme.js", { type: "text/javascript", text: theme }],
  ["/icon.svg", { type: "image/svg+xml", text: icon }],
]);
