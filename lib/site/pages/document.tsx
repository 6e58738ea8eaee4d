// The HTML around every page, whether it is a single file or is served as separate files.
import { encodeBase64 } from "@std/encoding/base64";
import type { ComponentChildren, VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { loadScript } from "../../platform/bundles.ts";
import { terminalSafeJson } from "../../text/text.ts";
import base from "./base.css" with { type: "text" };
import icon from "./icon.svg" with { type: "text" };
import { PALETTE } from "./palette.ts";

/** One file of a served page. */
export interface SiteFile {
  type: "text/html" | "text/css" | "text/javascript" | "image/svg+xml";
  text(): string | Promise<string>;
}

/** What every page has. */
interface PageParts {
  title: string;
  language?: string;
  /** What shows without a script. */
  body: ComponentChildren;
}

/** A page that needs no other file. */
export interface FilePage extends PageParts {
  /** Marks the kind of page, so that one can be told from a user's own file. */
  generator?: "game" | "review" | "slips" | "standings";
  styles: readonly string[];
  /** The folder under `lib/features/` whose script it runs. */
  script?: string;
  /** Extra permissions for the script, as Content Security Policy directives. */
  allows?: Record<string, string>;
  /** What the script gets from `readPageData`. */
  data?: unknown;
}

/** The icon, for a server to send. */
export const ICON_FILE: SiteFile = { type: "image/svg+xml", text: () => icon };

/** Drops comments and indentation. */
function compact(source: string): string {
  return source.replace(/\/\*.*?\*\//gs, "").replace(/\s*\n\s*/g, "\n");
}

/** A style sheet with the palette, the base styles, and then `styles`. */
export function styleSheetOf(...styles: readonly string[]): string {
  return compact([PALETTE, base, ...styles].join("\n"));
}

/** The SHA-256 of `text` in Base64, as a content security policy names a script. */
export async function policyHashOf(text: string): Promise<string> {
  return encodeBase64(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));
}

function makeHtml({ title, language = "en", body }: PageParts, head: VNode, end?: VNode): string {
  const html = renderToString(
    <html lang={language}>
      <head>
        <meta charset="utf-8" />
        {head}
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
      </head>
      <body>{body}{end}</body>
    </html>,
  );
  return `<!DOCTYPE html>\n${html}\n`;
}

/**
 * A page as one file. Its Content Security Policy stops it from loading or running anything else.
 */
export async function makeFilePage(page: FilePage): Promise<string> {
  const script = page.script && await loadScript(page.script);
  const { "script-src": otherScripts = "", ...allowed } = page.allows ?? {};
  const policy = [
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'",
    ...script ? [`script-src 'sha256-${await policyHashOf(script)}' ${otherScripts}`.trim()] : [],
    ...Object.entries(allowed).map((directive) => directive.join(" ")),
  ].join("; ");
  // With no "<" in it, nothing in the data can end its element.
  const data = terminalSafeJson(page.data ?? null).replaceAll("<", "\\u003c");
  return makeHtml(
    page,
    <>
      {page.generator && <meta name="generator" content={`Gallows ${page.generator}`} />}
      <meta http-equiv="Content-Security-Policy" content={policy} />
      <link rel="icon" href={`data:image/svg+xml,${encodeURIComponent(compact(icon))}`} />
      <style dangerouslySetInnerHTML={{ __html: styleSheetOf(...page.styles) }} />
    </>,
    <>
      {script && (
        <script type="application/json" id="data" dangerouslySetInnerHTML={{ __html: data }} />
      )}
      {script && <script type="module" dangerouslySetInnerHTML={{ __html: script }} />}
    </>,
  );
}

/**
 * A page that loads `${stem}.css` and `${stem}.js`. URLs are relative, so it works behind a proxy.
 */
export function servedPage(title: string, stem: string, withoutScript: string): SiteFile {
  const head = (
    <>
      <link rel="icon" href="icon.svg" />
      <link rel="stylesheet" href={`${stem}.css`} />
      <script type="module" src={`${stem}.js`}></script>
    </>
  );
  const body = <noscript>{withoutScript}</noscript>;
  return { type: "text/html", text: () => makeHtml({ title, body }, head) };
}
