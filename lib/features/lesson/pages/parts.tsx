// What a lesson's three pages share.
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Refused } from "../../../site/pages/live_feed.ts";
import { type LanguageCode, languageCodeFor } from "../../../text/languages.ts";
import type { Catalogue, PageTexts } from "../../game/texts/en.ts";
import { CATALOGUES } from "../../game/texts/languages.ts";
import type { ClassProgress, LessonHeading, TurnPlace } from "../logic/views.ts";
import type { LessonTexts } from "../texts/en.ts";
import { LESSON_TEXTS } from "../texts/languages.ts";

/** The game's texts and the lesson's, in one language. */
export interface Wording {
  language: LanguageCode;
  game: Catalogue;
  page: PageTexts;
  texts: LessonTexts;
}

/** The lesson's language, or the browser's until that is known. The document is marked with it. */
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

/** Stays in view for as long as there is no contact. */
export function OfflineBanner({ failure, texts }: { failure: unknown; texts: LessonTexts }): VNode {
  const reason = failure instanceof Refused ? failure.message : texts.offline;
  return <p id="offline" role="alert">{failure !== undefined && reason}</p>;
}

/** Such as "Word 3 of 12". */
export function describePlace(place: TurnPlace, { game, texts }: Wording): string {
  const position = game.position(place.number, place.total);
  return place.isReplay ? `${texts.replay}: ${position}` : position;
}

/** How many have finished, in words and as a bar. */
export function DoneCount({ view, texts }: { view: ClassProgress; texts: LessonTexts }): VNode {
  return (
    <p id="done">
      <span class="meter" aria-hidden="true">
        <i style={{ width: `${100 * view.done / Math.max(1, view.present)}%` }} />
      </span>
      {texts.doneOf(view.done, view.present)}
    </p>
  );
}
