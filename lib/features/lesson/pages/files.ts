// The files of a lesson's pages, keyed by URL path.
import { loadScript } from "../../../platform/bundles.ts";
import {
  ICON_FILE,
  servedPage,
  type SiteFile,
  styleSheetOf,
} from "../../../site/pages/document.tsx";
import type { LanguageCode } from "../../../text/languages.ts";
import base from "../../game/pages/play/styles/base.css" with { type: "text" };
import controls from "../../game/pages/play/styles/controls.css" with { type: "text" };
import ending from "../../game/pages/play/styles/ending.css" with { type: "text" };
import round from "../../game/pages/play/styles/round.css" with { type: "text" };
import scene from "../../game/pages/play/styles/scene.css" with { type: "text" };
import { CATALOGUES } from "../../game/texts/languages.ts";
import projector from "./projector/page.css" with { type: "text" };
import pupil from "./pupil/page.css" with { type: "text" };
import shared from "./shared.css" with { type: "text" };
import teacher from "./teacher/page.css" with { type: "text" };

const STYLES = {
  pupil: [base, controls, scene, round, ending, shared, pupil],
  projector: [base, round, shared, projector],
  teacher: [base, controls, shared, teacher],
};

/** The files contain no words or names. Each page is empty until its script fetches a view. */
export function lessonFiles(language: LanguageCode): Record<string, SiteFile> {
  const { title, needsScript } = CATALOGUES[language].page;
  const page = (name: keyof typeof STYLES): SiteFile => servedPage(title, name, needsScript);
  const parts = Object.entries(STYLES).flatMap(([name, styles]): [string, SiteFile][] => [
    [`/${name}.css`, { type: "text/css", text: () => styleSheetOf(...styles) }],
    [`/${name}.js`, { type: "text/javascript", text: () => loadScript(`lesson/pages/${name}`) }],
  ]);
  return {
    "/": page("pupil"),
    "/projector": page("projector"),
    // A server without `--class` shows its QR code at this path too.
    "/qr": page("projector"),
    "/teacher": page("teacher"),
    "/icon.svg": ICON_FILE,
    ...Object.fromEntries(parts),
  };
}
