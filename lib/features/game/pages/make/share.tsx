// The ways in which the game gets to pupils: a lesson, a link, a file or a package.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { copySelected, saveFile, storedValue } from "../../../../site/pages/browser.ts";
import { ignoreTapsBriefly } from "../../../../site/pages/taps.ts";
import type { LanguageCode } from "../../../../text/languages.ts";
import type { GameList } from "../../logic/setup.ts";
import { CATALOGUES } from "../../texts/languages.ts";
import { MAKE_TEXTS } from "../../texts/make/languages.ts";
import { makeListLink, MAX_LINK_LENGTH } from "../play/list_link.ts";
import type { PageOptions } from "../play/page_data.ts";
import { makeScormPackage, MAX_SCORM_WORDS, scormGameOf } from "../scorm/package.ts";
import { fillGamePage } from "./files.ts";

/** Passes the list to the teacher's page of a lesson. */
const nextLesson = storedValue("gallows.next-lesson", "sessionStorage");
const THIS_MACHINE = /^(?:localhost|127\.[\d.]+|\[::1\]|)$/;

/** What the page knows of the server that it came from. */
export interface MakeServer {
  /** The URL at which other devices reach it, if they can. */
  address?: string;
  /** The limits of its lessons, if it hosts any. */
  lesson?: { maxWords: number; maxBytes: number };
}

/** The data that is embedded in the page. */
export interface MakePageData extends MakeServer {
  /** By default, the page uses the browser's language. */
  language?: LanguageCode;
  /** The relative URL of the game page that list links point to. */
  game: string;
  /** A game page without a list, from which the HTML file and the SCORM package are made. */
  template: string;
}

interface ShareControlsProps {
  options: PageOptions;
  list: GameList;
  page: MakePageData;
  language: LanguageCode;
}

function LinkField({ link, language }: { link: string; language: LanguageCode }): VNode {
  const [texts, { page }] = [MAKE_TEXTS[language], CATALOGUES[language]];
  const [copied, setCopied] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const copy = async (): Promise<void> => {
    field.current!.select();
    if (await copySelected(link)) setCopied(link);
  };
  const notes = [
    copied === link && page.copied,
    THIS_MACHINE.test(new URL(link).hostname) && texts.localLink,
  ];
  return (
    <div>
      <label for="link">{texts.link}</label>
      <div class="with-button">
        <input id="link" ref={field} readOnly value={link} />
        <button id="copy" type="button" onClick={copy}>{page.copy}</button>
      </div>
      <p class="quiet" role="status">{notes.filter(Boolean).join(" ")}</p>
    </div>
  );
}

/** The buttons that try the game, and hand it out. */
export function ShareControls({ options, list, page, language }: ShareControlsProps): VNode {
  const texts = MAKE_TEXTS[language];
  const [problem, setProblem] = useState("");
  const hash = useMemo(() => makeListLink(options, list), [options, list]);
  // The teacher may have opened this page at an address that works only on their own computer.
  const base = THIS_MACHINE.test(location.hostname) && page.address || location.href;
  const link = new URL(page.game + hash, base).href;
  const fitsLink = hash.length <= MAX_LINK_LENGTH;
  useLayoutEffect(() => setProblem(""), [hash]);

  const save = (ending: string, content: string | Uint8Array, type: string): void => {
    saveFile(`${options.name ?? "gallows"}.${ending}`, new Blob([content as BlobPart], { type }));
    ignoreTapsBriefly();
  };
  const saveHtml = (): void =>
    save("html", fillGamePage(page.template, options, list), "text/html");
  const saveScorm = (): void => {
    const game = scormGameOf(options, list, BigInt(crypto.getRandomValues(new Uint32Array(1))[0]));
    const { length } = game.list.entries;
    if (length > MAX_SCORM_WORDS) return setProblem(texts.tooManyForScorm(length, MAX_SCORM_WORDS));
    const html = fillGamePage(page.template, game.options, game.list);
    save("zip", makeScormPackage(html, options), "application/zip");
  };
  const startLesson = (): void => {
    if (options.settings?.level === "evil") return setProblem(texts.noEvilInClass);
    const { maxWords, maxBytes } = page.lesson!;
    const { length } = scormGameOf(options, list, 0n).list.entries;
    if (length > maxWords) return setProblem(texts.tooManyForLesson(length, maxWords));
    const { name, ...others } = options;
    const lesson = JSON.stringify({ ...list, name, options: others });
    if (new Blob([lesson]).size > maxBytes) {
      return setProblem(texts.tooLargeForLesson(maxBytes >> 20));
    }
    nextLesson.set(lesson);
    if (nextLesson.get() === lesson) location.assign("teacher");
    else setProblem(texts.notStored);
  };
  return (
    <>
      <div class="buttons">
        {page.lesson && (
          <button id="start-lesson" type="button" class="primary" onClick={startLesson}>
            {texts.startLesson}
          </button>
        )}
        {fitsLink && (
          <button
            id="try"
            type="button"
            class={page.lesson ? "" : "primary"}
            onClick={() => open(page.game + hash, "gallows-trial")}
          >
            {texts.tryIt}
          </button>
        )}
      </div>
      {fitsLink
        ? <LinkField link={link} language={language} />
        : <p class="warning">{texts.linkTooLong}</p>}
      <div class="fields">
        <div>
          <button id="save-html" type="button" onClick={saveHtml}>{texts.htmlFile}</button>
          <p class="quiet">{texts.htmlHelp}</p>
        </div>
        <div>
          <button id="save-scorm" type="button" onClick={saveScorm}>{texts.scormFile}</button>
          <p class="quiet">{texts.scormHelp}</p>
        </div>
      </div>
      <p id="share-problem" class="problem" role="alert">{problem}</p>
    </>
  );
}
