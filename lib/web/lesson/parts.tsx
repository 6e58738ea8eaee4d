// What a lesson's three pages share.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Catalogue, PageTexts } from "../../i18n/catalogue.ts";
import { CATALOGUES, languageCodeFor } from "../../i18n/languages.ts";
import { LESSON_TEXTS } from "../../i18n/lesson/languages.ts";
import type { LessonTexts } from "../../i18n/lesson/texts.ts";
import type { ClassProgress, LessonHeading, TurnPlace } from "../../play/lesson/views.ts";
import { Dialog } from "../ui/controls.tsx";
import { Refused } from "../ui/live.tsx";

/** About as long as the two taps of a double tap can be apart. */
const SETTLE_MS = 500;

/** The game's texts and the lesson's, in one language. */
export interface Wording {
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
  return { game, page: game.page, texts: LESSON_TEXTS[language] };
}

/**
 * A handler for `onClickCapture`, which drops the taps that come just after `screen` has changed.
 * They were meant for what was there before.
 */
export function useTapGuard(screen: string): (event: MouseEvent) => void {
  const changedAt = useMemo(() => performance.now(), [screen]);
  return (event) => {
    const isTap = event.detail > 0;
    if (!isTap || performance.now() - changedAt > SETTLE_MS) return;
    event.stopPropagation();
    event.preventDefault();
  };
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

/** Something that is only done once it is confirmed. */
export interface Confirmable {
  question: string;
  /** What the button that does it says. */
  action: string;
  onConfirm(): void;
}

interface ConfirmDialogProps {
  asked: Confirmable | undefined;
  cancel: string;
  onClose(): void;
}

export function ConfirmDialog({ asked, cancel, onClose }: ConfirmDialogProps): VNode {
  const guard = useTapGuard(asked?.question ?? "");
  const confirm = (): void => {
    onClose();
    asked!.onConfirm();
  };
  return (
    <Dialog id="confirm" labelledBy="question" isOpen={asked !== undefined} onClose={onClose}>
      <p id="question">{asked?.question}</p>
      <div class="pair" onClickCapture={guard}>
        <button id="confirm-no" type="button" onClick={onClose}>{cancel}</button>
        <button id="confirm-yes" type="button" class="primary" onClick={confirm}>
          {asked?.action}
        </button>
      </div>
    </Dialog>
  );
}
