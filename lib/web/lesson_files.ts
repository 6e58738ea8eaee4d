// The files of a lesson's pages, by the paths that its server sends them at.
import { CATALOGUES, type LanguageCode } from "../i18n/languages.ts";
import { loadScript } from "../platform/bundles.ts";
import base from "./game/styles/base.css" with { type: "text" };
import controls from "./game/styles/controls.css" with { type: "text" };
import ending from "./game/styles/ending.css" with { type: "text" };
import round from "./game/styles/round.css" with { type: "text" };
import scene from "./game/styles/scene.css" with { type: "text" };
import shared from "./lesson/shared.css" with { type: "text" };
import projector from "./projector/page.css" with { type: "text" };
import pupil from "./pupil/page.css" with { type: "text" };
import teacher from "./teacher/page.css" with { type: "text" };
import { ICON_FILE, servedPage, type SiteFile, styleSheetOf } from "./ui/document.tsx";

const STYLES = {
  pupil: [base, controls, scene, round, ending, shared, pupil],
  projector: [base, round, shared, projector],
  teacher: [base, controls, shared, teacher],
};

/** No page holds a word, or a name: each is empty until its script has asked. */
export function lessonFiles(language: LanguageCode): Record<string, SiteFile> {
  const { title, needsScript } = CATALOGUES[language].page;
  const page = (name: keyof typeof STYLES): SiteFile => servedPage(title, name, needsScript);
  const parts = Object.entries(STYLES).flatMap(([name, styles]): [string, SiteFile][] => [
    [`/${name}.css`, { type: "text/css", text: () => styleSheetOf(...styles) }],
    [`/${name}.js`, { type: "text/javascript", text: () => loadScript(name) }],
  ]);
  return {
    "/": page("pupil"),
    "/projector": page("projector"),
    // Where a server without a class has its code.
    "/qr": page("projector"),
    "/teacher": page("teacher"),
    "/icon.svg": ICON_FILE,
    ...Object.fromEntries(parts),
  };
}
