// What `gallows play` prints when it writes or serves a page. These texts are not bundled into
// pages.
import type { LanguageCode } from "../../../text/languages.ts";

const en = {
  wrotePage: (path: string): string =>
    `Wrote ${path}. Open it in a browser, send it, or put it on a website.`,
  wroteScorm: (path: string): string =>
    `Wrote ${path}. Upload it to your learning platform as a SCORM package.`,
  tooManyForScorm: (count: number, most: number): string =>
    `A SCORM package holds at most ${most} words, not ${count}. Choose some with --count or --topic.`,
  makeAnother: (address: string): string => `To make a game from another list: ${address}`,
};

const de: typeof en = {
  wrotePage: (path) =>
    `${path} ist fertig. Öffne die Datei im Browser, verschicke sie, oder stelle sie ins Netz.`,
  wroteScorm: (path) =>
    `${path} ist fertig. Lade die Datei als SCORM-Lernpaket auf deine Lernplattform.`,
  tooManyForScorm: (count, most) =>
    `Ein SCORM-Paket fasst ${most} Wörter, nicht ${count}. Wähle mit --count oder --topic aus.`,
  makeAnother: (address) => `Ein Spiel aus einer anderen Liste erstellen: ${address}`,
};

const fi: typeof en = {
  wrotePage: (path) => `${path} on valmis. Avaa se selaimessa, lähetä se tai julkaise se verkossa.`,
  wroteScorm: (path) => `${path} on valmis. Lataa se oppimisalustalle SCORM-pakettina.`,
  tooManyForScorm: (count, most) =>
    `SCORM-pakettiin mahtuu ${most} sanaa, ei ${count}. Rajaa valitsimella --count tai --topic.`,
  makeAnother: (address) => `Tee peli toisesta listasta: ${address}`,
};

/** The command's texts, by language. */
export const COMMAND_TEXTS: Record<LanguageCode, typeof en> = { de, en, fi };
