// The settings dialog, and the choices that the title screen shares with it.
import { PICTURES } from "../page_data.ts";
import { TEXTS } from "../texts/texts.ts";
import { byId, create, put, showChoices } from "./dom.ts";
import type { Session } from "./session.ts";

const THEMES = ["system", "light", "dark"] as const;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** Fills a fieldset with the languages, each named in itself. */
export function showLanguages(id: string, session: Session): void {
  const choices = Object.entries(TEXTS).map(([value, { name }]) => ({
    value,
    label: [Object.assign(create("span", "", name), { lang: value })],
  }));
  const { texts, preferences } = session;
  showChoices(
    id,
    texts.language,
    choices,
    preferences.language,
    (language) => session.prefer({ language }),
  );
}

/** Fills a fieldset with the pictures. */
export function showPictures(id: string, session: Session): void {
  const { texts, preferences } = session;
  const choices = PICTURES.map((value) => ({ value, label: [texts.pictures[value]] }));
  showChoices(
    id,
    texts.picture,
    choices,
    preferences.picture,
    (picture) => session.prefer({ picture }),
  );
}

/** Applies the colours, and brings the dialog up to date. */
export function showOptions(session: Session): void {
  const { texts, preferences: { theme } } = session;
  const isDark = theme === "system" ? systemIsDark.matches : theme === "dark";
  document.documentElement.classList.toggle("dark", isDark);
  showLanguages("language", session);
  showPictures("picture", session);
  const themes = THEMES.map((value) => ({ value, label: [texts.themes[value]] }));
  showChoices("theme", texts.theme, themes, theme, (theme) => session.prefer({ theme }));

  // Erasing takes two presses.
  put("forget", texts.forget);
  byId("forget").onclick = () => {
    put("forget", texts.reallyForget);
    byId("forget").onclick = () => {
      byId<HTMLDialogElement>("options").close();
      session.forget();
    };
  };
}

/** Connects the dialog's buttons. */
export function setUpOptions(session: Session): void {
  const dialog = byId<HTMLDialogElement>("options");
  byId("options-button").onclick = () => {
    showOptions(session);
    dialog.showModal();
  };
  byId("options-close").onclick = () => dialog.close();
  systemIsDark.onchange = () => showOptions(session);
}
