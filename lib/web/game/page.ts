// Puts the browser game together as one HTML file.
import { escape } from "@std/html/entities";
import { LANGUAGES } from "../../play/languages.ts";
import type { GameList } from "../../play/setup.ts";
import { fillTemplate } from "../template.ts";
import script from "./bundle.js" with { type: "text" };
import icon from "./icon.svg" with { type: "text" };
import template from "./index.html" with { type: "text" };
import { packList, type PageData, type PageOptions } from "./page_data.ts";
import scene from "./scene.svg" with { type: "text" };
import { scramble } from "./scramble.ts";
import baseStyle from "./styles/base.css" with { type: "text" };
import controlsStyle from "./styles/controls.css" with { type: "text" };
import endingStyle from "./styles/ending.css" with { type: "text" };
import homeStyle from "./styles/home.css" with { type: "text" };
import roundStyle from "./styles/round.css" with { type: "text" };
import sceneStyle from "./styles/scene.css" with { type: "text" };
import { TEXTS } from "./texts/texts.ts";

const STYLES = [baseStyle, controlsStyle, sceneStyle, homeStyle, roundStyle, endingStyle];

/** Drops comments and indentation. */
function compact(source: string): string {
  return source.replace(/\/\*.*?\*\/|<!-- (?!insert ).*? -->/gs, "").replace(/\s*\n\s*/g, "\n");
}

async function hashOf(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

/** The page. `lists` has a list for the language of `options`, and may have one for others. */
export async function makePage(
  options: PageOptions,
  lists: ReadonlyMap<string, GameList>,
): Promise<string> {
  const packed = Array.from(lists, ([code, list]) => [code, packList(list)]);
  const data = scramble({ ...options, lists: Object.fromEntries(packed) } satisfies PageData);
  const style = compact(STYLES.join("\n"));
  // The browser itself then refuses to load or run anything else.
  const policy = `default-src 'none'; script-src 'sha256-${await hashOf(script)}'; ` +
    `style-src 'sha256-${await hashOf(style)}'; img-src data:; base-uri 'none'; form-action 'none'`;
  return fillTemplate(compact(template), {
    language: options.language,
    title: escape(options.name ?? LANGUAGES.get(options.language)!.title),
    needsScript: escape(TEXTS[options.language].needsScript),
    policy,
    icon: `data:image/svg+xml,${encodeURIComponent(compact(icon))}`,
    style: `<style>${style}</style>`,
    scene: compact(scene),
    // Progress is stored under this, so it survives until the words or the options change.
    id: (await hashOf(data)).slice(0, 16),
    data,
    script: `<script type="module">${script}</script>`,
  });
}
