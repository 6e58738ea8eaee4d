import type { Language } from "../language.ts";

/** The console game in German. */
export const de: Language = {
  title: "GALGENPERSÖNCHEN",
  alphabet: "abcdefghijklmnopqrstuvwxyzäöüß",
  mainMenu: { title: "Hauptmenü", options: ["(S)piel starten", "(E)instellungen"] },
  settingsMenu: {
    title: "Einstellungen",
    options: ["(A)nzahl der Versuche", "(W)ort festlegen oder zufällig wählen"],
  },
  wordMenu: {
    title: "Wort festlegen oder zufällig wählen",
    options: ["(Z)ufälliges Wort", "(W)ort festlegen/Multiplayer"],
  },
  current: "(momentan)",
  choice: "Deine Wahl:",
  quitHelp: "q = beenden",
  backHelp: "q = zurück",

  attemptsTitle: "Anzahl der Versuche",
  defaultKey: "s",
  attemptsHelp: (max, standard, now) =>
    `Gib eine Zahl von 0 bis ${max} ein, oder s für den Standardwert ${standard} (momentan ${now}).`,
  attemptsPrompt: "Versuche:",

  ownWordTitle: "Wort festlegen",
  ownWordHelp: "Das Wort muss mehr als einen Buchstaben haben. Mehrere Wörter gehen auch.",
  ownWordPrompt: "Geheimes Wort:",

  triedLetters: "Schon geratene Buchstaben:",
  misses: (misses, limit) => `${misses} von ${limit} falschen Versuchen`,
  playHelp: "? = Tipp, :q = Hauptmenü",
  guessPrompt: "Buchstabe oder Komplettlösung:",
  fitting: (words) =>
    words === 0
      ? "Tipp: Kein Wort aus der Liste passt."
      : `Tipp: ${words} ${
        words === 1 ? "Wort aus der Liste passt" : "Wörter aus der Liste passen"
      }.`,
  tryLetter: (letter) => `Versuch es mit „${letter}“.`,

  won: "Du hast GEWONNEN :)",
  lost: "Du hast VERLOREN :(",
  theWord: (word) => `Das Wort war: ${word}`,
  tally: ({ won, lost, streak }) => `Siege: ${won}, Niederlagen: ${lost}, Serie: ${streak}`,
  againPrompt: "Erneut spielen? [J/n]",
  yes: ["j", "ja"],
  no: ["n", "nein"],
  goodbye: "Bis zum nächsten Mal!",

  unexpected: "Unerwartete Eingabe.",
  chooseOption: "Wähle 1 oder 2, oder den Buchstaben in Klammern.",
  chooseAttempts: (max) => `Erlaubt sind 0 bis ${max} und s.`,
  wordTooShort: "Das sind zu wenige Buchstaben.",
  wordTooLong: (max) => `Höchstens ${max} Zeichen sind erlaubt.`,
  wordNotLetters: "Erlaubt sind nur Buchstaben, Leerzeichen, Bindestriche und Apostrophe.",
  alreadyTried: (letter) => `„${letter}“ hast du schon geraten.`,
  notAGuess: (length) => `Rate einen Buchstaben oder die ganze Lösung (${length} Zeichen).`,
  yesOrNo: "Antworte mit j oder n.",
};
