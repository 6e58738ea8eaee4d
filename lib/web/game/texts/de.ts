import type { Texts } from "./texts.ts";

/** The browser game in German. */
export const de: Texts = {
  name: "Deutsch",
  title: "Galgen\u00adpersönchen",
  needsScript:
    "Dieses Spiel braucht JavaScript. Öffne die Datei im Browser, nicht in einer Vorschau.",

  play: "Spielen",
  menu: "Hauptmenü",
  streak: (wins) => `Serie: ${wins}`,
  levels: {
    mixed: "Alle Wörter, wie sie kommen.",
    easy: "Die Wörter, die man am schnellsten findet.",
    normal: "Weder die leichtesten noch die schwersten Wörter.",
    hard: "Seltene Buchstaben und Wörter mit Doppelgängern.",
    evil: "Der Computer tauscht sein Wort aus, lügt aber nie.",
  },
  attempts: "Versuche",
  clues: "Hinweise",
  playedOf: (played, total) => `${played} von ${total} gespielt`,
  dailyDone: "heute gespielt",

  options: "Einstellungen",
  language: "Sprache",
  picture: "Bild",
  pictures: { gallows: "Galgen", flower: "Blume", snowman: "Schneemann" },
  theme: "Farben",
  themes: { system: "Automatisch", light: "Hell", dark: "Dunkel" },
  privacy: "Dein Spielstand bleibt auf diesem Gerät.",
  forget: "Spielstand löschen",
  reallyForget: "Wirklich löschen?",
  done: "Fertig",

  guessTheWord: "Errate das Wort",
  letters: "Buchstaben",
  clue: "Hinweis",
  hint: "Tipp",
  solve: "Lösen",
  solveTitle: "Wie lautet die Lösung?",
  solveWarning: "Vorsicht: Mit einer falschen Lösung ist die Runde verloren.",
  cancel: "Abbrechen",
  noSuchKey: (letter) => `„${letter}“ gehört nicht zu den Buchstaben unten.`,

  blank: "Lücke",
  wordOf: (letters) => letters === 1 ? "1 Buchstabe" : `${letters} Buchstaben`,
  results: { hit: "kommt vor", miss: "kommt nicht vor" },

  won: "Gewonnen!",
  lost: "Diesmal nicht",
  answerWas: "Die Lösung:",
  next: "Nächstes Wort",
  playAgain: "Weiterspielen",
  startOver: "Von vorn",
  playMissed: "Verpasste Wörter spielen",
  afterGuess: (guess) => `nach „${guess}“`,

  friend: "Wort für Freunde",
  friendHelp:
    "Denk dir ein Wort oder einen Satz aus. Verschicke dann einen Link, oder gib das Gerät weiter.",
  secret: "Geheimes Wort",
  secretClue: "Hinweis (wenn du magst)",
  makeLink: "Link erstellen",
  playHere: "Hier spielen",
  link: "Verschicke diesen Link",
  copy: "Kopieren",
  copied: "Kopiert.",
  linkOfFile:
    "Dieses Spiel ist eine Datei. Wer den Link bekommt, fügt ihn in der eigenen Kopie auf dieser Seite ein.",
  pasteLink: "Link bekommen? Füge ihn hier ein",
  badLink: "Der Link ist unvollständig. Lass ihn dir noch einmal schicken.",
};
