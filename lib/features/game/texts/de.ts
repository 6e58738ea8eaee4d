// The game's texts in German.
import type { Catalogue, PageTexts } from "./en.ts";

const page: PageTexts = {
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
  privacy: "Dein Spielstand bleibt auf diesem Gerät.",
  forget: "Spielstand löschen",
  reallyForget: "Wirklich löschen?",
  forgetWarning: "Deine Siege, deine Serie und deine Wörter zum Üben gehen verloren.",
  done: "Fertig",

  guessTheWord: "Errate das Wort",
  letters: "Buchstaben",
  clue: "Hinweis",
  hint: "Tipp",
  solve: "Lösen",
  solveTitle: "Wie lautet die Lösung?",
  solveWarning: "Vorsicht: Mit einer falschen Lösung ist die Runde verloren.",
  solveCost: "Eine falsche Lösung kostet einen Versuch.",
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
  playMissed: (words) => `${words} ${words === 1 ? "Wort" : "Wörter"} üben`,
  toPractise: (words) => `${words} ${words === 1 ? "Wort" : "Wörter"} zum Üben`,
  nextWords: "Nächste Wörter",
  reallyStartOver: "Wirklich von vorn?",
  startOverWarning: "Das leert deine Liste der Wörter zum Üben.",
  resume: "Fortsetzen",
  resumeFriend: "Wort von Freunden fortsetzen",
  share: "Teilen",
  dailyResult: (date, won, misses, hinted) =>
    `Wort des Tages, ${date}: ${won ? "gelöst" : "nicht gelöst"}, ${misses} Fehler` +
    (hinted ? ", mit Tipp" : ""),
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
  badListLink:
    "Der Link ist unvollständig, daher sind dies nicht seine Wörter. Lass ihn dir noch einmal schicken.",

  reported: "Deine Lehrkraft sieht, wie jedes Wort beim ersten Mal lief.",
  noPlatform: "Diese Seite wurde nicht über die Lernplattform geöffnet. Es wird nichts gemeldet.",
  notSaved: "Dein Spielstand konnte nicht gespeichert werden. Prüfe die Verbindung.",
};

/** What the game says and understands in German. */
export const de: Catalogue = {
  title: "GALGENPERSÖNCHEN",
  alphabet: "abcdefghijklmnopqrstuvwxyzäöüß",
  mainMenu: { title: "Hauptmenü", options: ["(S)piel starten", "(E)instellungen"] },
  settingsMenu: {
    title: "Einstellungen",
    options: [
      "(A)nzahl der Versuche",
      "(W)ort festlegen oder zufällig wählen",
      "(T)hema",
      "(S)chwierigkeit",
      "(H)inweise",
    ],
  },
  wordMenu: {
    title: "Wort festlegen oder zufällig wählen",
    options: ["(Z)ufälliges Wort", "(W)ort festlegen/Multiplayer"],
  },
  levelMenu: {
    title: "Schwierigkeit",
    options: ["(G)emischt", "(L)eicht", "(N)ormal", "(S)chwer", "(F)ies"],
  },
  levelHelp: "Bei „Fies“ tauscht der Computer sein Wort immer wieder aus.",
  current: "(momentan)",
  choice: "Deine Wahl:",
  quitHelp: "q = beenden",
  backHelp: "q = zurück",

  topicTitle: "Thema",
  allWords: "Alle Wörter",
  dictionary: "Wörterbuch",
  wordOfTheDay: "Wort des Tages",
  cluesShown: "sichtbar",
  cluesOnRequest: "auf Wunsch",
  accentsOption: "A(k)zente und Umlaute",
  accentNames: { strict: "streng", lenient: "nachsichtig" },
  accentRules: {
    strict: (plain, accented) =>
      `${accented} ist ein eigener Buchstabe: ${plain} findet ihn nicht.`,
    lenient: (plain, accented) => `Akzente zählen nicht: ${plain} findet auch ${accented}.`,
  },
  locked: "Versuche, Schwierigkeit, Hinweise und Akzente hat deine Lehrkraft festgelegt.",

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
  noMissAllowed: "Kein falscher Versuch erlaubt",
  wrongSolution: "Falsche Lösung: sofort verloren",
  position: (number, total) => `Wort ${number} von ${total}`,
  clue: (text) => `Hinweis: ${text}`,
  clueHelp: "! = Hinweis",
  playHelp: "? = Tipp, :q = Hauptmenü",
  guessPrompt: "Buchstabe oder Komplettlösung:",
  fitting: (words) =>
    words === 0
      ? "Kein Wort aus der Liste passt."
      : words === 1
      ? "1 Wort aus der Liste passt."
      : `${words} Wörter aus der Liste passen.`,
  tryLetter: (letter) => `Versuch es mit „${letter}“.`,
  guessedLetter: (letter) =>
    `Versuch es mit „${letter}“, aber auf dieser Stufe ist das nur geraten.`,
  nearly: (typed) => `Fast! Prüfe die Akzente, Umlaute und ß in „${typed}“. Das kostet nichts.`,
  related: (typed) => `„${typed}“ stimmt, ist aber nicht die gesuchte Lösung. Das kostet nichts.`,
  costAttempt: (typed) => `„${typed}“ ist nicht die Lösung. Das kostet einen Versuch.`,

  won: "Du hast GEWONNEN :)",
  lost: "Du hast VERLOREN :(",
  theWord: (word) => `Das Wort war: ${word}`,
  tally: ({ won, lost, streak }) => `Siege: ${won}, Niederlagen: ${lost}, Serie: ${streak}`,
  hintedWin: "Ein Sieg mit Tipp verlängert die Serie nicht.",
  repeatedWord: "Dieses Wort hattest du schon, darum zählt es nicht noch einmal.",
  replayed(guesser, listed, misses) {
    const knowing = listed <= 2 ? "die Liste kennt" : `alle ${listed} Wörter kennt`;
    const who = {
      perfect: `Wer ${knowing} und perfekt rät,`,
      nearlyPerfect: `Wer ${knowing} und fast perfekt rät,`,
      unlisted: "Der Computer kennt dieses Wort nicht und",
    }[guesser];
    if (misses === undefined) return `${who} hätte verloren.`;
    const cost = ["ohne Fehler", "mit einem Fehler"][misses] ?? `mit ${misses} Fehlern`;
    return `${who} hätte ${cost} gewonnen.`;
  },
  itsGuesses: "Geraten:",
  dodged: (times) =>
    "Der Computer hat sein Wort " +
    `${["nie", "einmal", "zweimal"][times] ?? `${times}-mal`} ausgetauscht.`,
  listDone: (solved, total) => `Das war das letzte Wort. Du hast ${solved} von ${total} gelöst.`,
  masteries: { known: "Gewusst", shaky: "Unsicher", missed: "Verpasst" },
  tookHint: "du hattest einen Tipp",
  triedWrongSolution: "eine Lösung war falsch",
  manyMisses: (most) => `mehr als ${most} Fehler`,
  masteryCounts: (known, shaky, missed) =>
    `${known} gewusst, ${shaky} unsicher, ${missed} verpasst`,
  youTyped: (solutions, wasSolved) =>
    `Du hast ${wasSolved ? "zuerst " : ""}getippt: ${solutions.join(", ")}`,
  wrongLetters: (letters) => `Falsche Buchstaben: ${letters}`,
  missedOption: "(V)erpasste Wörter wiederholen",
  menuHelp: ":q = Hauptmenü",
  againPrompt: "Erneut spielen? [J/n]",
  yes: ["j", "ja"],
  no: ["n", "nein"],
  goodbye: "Bis zum nächsten Mal!",

  unexpected: "Unerwartete Eingabe.",
  chooseOption: (options) =>
    `Wähle 1 ${options === 2 ? "oder" : "bis"} ${options}, oder den Buchstaben in Klammern.`,
  chooseTopic: (topics) => `Wähle eine Zahl bis ${topics}, oder tippe einen Namen.`,
  chooseAttempts: (max) => `Erlaubt sind 0 bis ${max} und s.`,
  wordTooShort: "Das sind zu wenige Buchstaben.",
  wordTooLong: (max) => `Höchstens ${max} Zeichen sind erlaubt.`,
  wordNotText: "Erlaubt sind nur Buchstaben, Ziffern, Leerzeichen und Satzzeichen.",
  alreadyTried: (guess) => `„${guess}“ hast du schon geraten.`,
  notAGuess: (letters) => `Rate einen Buchstaben oder die ganze Lösung (${letters} Buchstaben).`,
  yesOrNo: "Antworte mit j oder n.",

  page,
};
