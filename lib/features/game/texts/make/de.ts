import type { MakeTexts } from "./en.ts";

/** The texts of /make in German. */
export const deMake: MakeTexts = {
  title: "Spiel erstellen",
  intro: "Mach aus deiner Wortliste ein Ratespiel. Die Liste bleibt in diesem Browser und wird " +
    "nirgendwohin gesendet.",

  listTitle: "Deine Liste",
  paste: "Füge eine Tabelle ein, oder schreibe ein Wort in jede Zeile",
  example: "le sapin (m.); die Tanne\njaloux / jalouse; eifersüchtig",
  chooseFile: "Oder ziehe eine Datei hierher, oder wähle eine aus: .xlsx, CSV oder Text",
  pasted: "Die Liste",
  clear: "Neu anfangen",
  fileTooLarge: (size) =>
    `Die Datei ist größer als ${size} MiB. Speichere nur die Liste in einer neuen Datei.`,
  unreadable: (file) => `${file} ließ sich nicht öffnen. Wähle eine Datei, keinen Ordner.`,
  tooManyEntries: (count, most) =>
    `Die Liste hat ${count} Einträge, diese Seite nimmt höchstens ${most}. Nimm einen Teil davon.`,

  checkTitle: "Prüfen und korrigieren",
  whichColumn: "In welcher Spalte stehen die Wörter zum Raten?",
  whichClues: "In welcher Spalte stehen die Hinweise?",
  isHeader: "Enthält die erste Zeile Überschriften?",
  yesHeader: "Ja, Überschriften",
  noHeader: "Nein, einen Eintrag",
  isTotal: (text) => `Enthält die letzte Zeile, ${text}, eine Summe?`,
  yesTotal: "Ja, eine Summe",
  withoutTotal: (total) => `Ohne die Zeile ${total}`,
  noSeparator: (text) =>
    `In ${text} fehlt das Trennzeichen der anderen Zeilen. Korrigiere das, wenn nicht alles zum Wort gehört.`,
  wholeWord: "Alles gehört zum Wort",
  underHeading: (heading) => `Unter der Überschrift ${heading}`,
  whichList: "Welche dieser Listen soll gespielt werden?",
  words: "Wörter",
  clues: "Hinweise",
  topics: "Themen",
  automatic: "Automatisch",
  none: "Keine",
  wholeLines: "Ganze Zeilen",
  everyWord: "Jedes Wort",
  noSuchColumn: "Die gewählte Spalte gibt es nicht mehr. Wähle unter „Wörter“ eine andere.",
  otherTable: (name) =>
    `Die Tabelle ${name} wurde ausgelassen. Du kannst sie unter „Wörter“ wählen.`,
  symbols: (text) =>
    `Manche Einträge, etwa ${text}, enthalten Ziffern oder Satzzeichen. Prüfe sie unten.`,
  entryCount: (entries) => entries === 1 ? "1 Eintrag" : `${entries} Einträge`,
  word: "Wort",
  clue: "Hinweis",
  topic: "Thema",
  pupilsSee: "Im Spiel",
  alsoRight: (solutions) => `auch richtig: ${solutions}`,
  notPlayed: "Wird nicht gespielt: kein Buchstabe.",
  remove: (word) => `${word} entfernen`,
  restore: (entries) => `${entries} entfernte zurückholen`,
  add: "Eintrag hinzufügen",
  showMore: "Mehr anzeigen",

  optionsTitle: "Einstellungen",
  name: "Name",
  gameLanguage: "Sprache des Spiels",
  count: "Wörter pro Durchgang",
  allWords: "alle",
  locked: "Versuche, Schwierigkeit, Hinweise und Akzente lassen sich im Spiel nicht ändern",

  shareTitle: "Ausprobieren und verteilen",
  startLesson: "Stunde starten",
  tryIt: "Ausprobieren",
  link: "Ein Link, der die Liste enthält",
  localLink:
    "Dieser Link öffnet sich nur auf diesem Rechner. Nimm für die Klasse eine der Dateien.",
  linkTooLong: "Die Liste ist zu lang für einen Link. Nimm eine der Dateien.",
  htmlFile: "HTML-Datei speichern",
  htmlHelp: "Sie läuft offline. Für ein iPad muss sie auf einer Website liegen.",
  scormFile: "SCORM-Paket speichern",
  scormHelp: "Für Moodle, Canvas oder ILIAS. Dort steht dann, wer welches Wort kann.",
  tooManyForScorm: (count, most) =>
    `Ein Paket fasst ${most} Wörter, nicht ${count}. Lege fest, wie viele ein Durchgang hat.`,
  tooManyForLesson: (count, most) =>
    `Eine Stunde fasst ${most} Wörter, nicht ${count}. Lege fest, wie viele ein Durchgang hat.`,
  tooLargeForLesson: (size) =>
    `Die Liste für eine Stunde darf höchstens ${size} MiB Text haben. Nimm einen Teil davon.`,
  noEvilInClass:
    "Eine Klasse spielt dieselben Wörter, also darf der Computer sie nicht austauschen. Wähle eine andere Stufe.",
  notStored:
    "Der Browser hat die Liste nicht weitergegeben. Erlaube dieser Seite, Daten zu speichern.",
};
