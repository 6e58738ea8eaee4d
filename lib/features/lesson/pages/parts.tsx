// What a lesson's three pages share.
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Refused } from "../../../site/pages/live_feed.ts";
import { type LanguageCode, languageCodeFor } from "../../../text/languages.ts";
import type { Catalogue, PageTexts } from "../../game/texts/en.ts";
import { CATALOGUES } from "../../game/texts/languages.ts";
import type { ClassProgress, LessonHeading, TurnPosition } from "../logic/views.ts";
import type { LessonTexts } from "../texts/en.ts";
import { LESSON_TEXTS } from "../texts/languages.ts";

/** The game's texts and the lesson's, in one language. */
export interface Wording {
  language: LanguageCode;
  game: Catalogue;
  page: PageTexts;
  texts: LessonTexts;
}

/**
 * The texts in the lesson's language, or in the browser's until the first view arrives. Also sets
 * the document's language and title.
 */
export function useWording(view: LessonHeading | undefined): Wording {
  const language = view?.language ?? languageCodeFor(navigator.languages);
  const game = CATALOGUES[language];
  const title = [view?.name, game.page.title.replace("\u00ad", "")].filter(Boolean).join(" – ");
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.title = title;
  }, [language, title]);
  return { language, game, page: game.page, texts: LESSON_TEXTS[language] };
}

/** A banner that shows while the server is unreachable or refuses the connection. */
export function OfflineBanner({ failure, texts }: { failure: unknown; texts: LessonTexts }): VNode {
  const reason = failure instanceof Refused ? failure.message : texts.offline;
  return <p id="offline" role="alert">{failure !== undefined && reason}</p>;
}

/** Such as "Word 3 of 12". */
export function describePlace(place: TurnPosition, { game, texts }: Wording): string {
  const position = game.position(place.number, place.total);
  return place.isReplay ? `${texts.replay}: ${position}` : position;
}

/** How many have finished, in words and as a bar. */
export function DoneCount({ view, texts }: { view: ClassProgress; texts: LessonTexts }): VNode {
  return (
    <p id="done">
      <span class="meter" aria-hidden="true">
        <i style={{ width: `${100 * view.done / Math.max(1, view.joined)}%` }} />
      </span>
      {texts.doneOf(view.done, view.joined)}
    </p>
  );
}
