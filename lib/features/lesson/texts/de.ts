import type { LessonTexts } from "./en.ts";

/** What a lesson says in German. */
export const deLesson: LessonTexts = {
  teachersPage: (link) => `Deine Seite (den Link nicht der Klasse zeigen): ${link}`,
  storedIn: (folder) =>
    `Namen und Ergebnisse werden in ${folder} gespeichert. Strg+C beendet den Server.`,
  resumed: (pupils) =>
    `Die letzte Stunde geht weiter, mit ${pupils} ${pupils === 1 ? "Person" : "Personen"}. ` +
    "Auf deiner Seite kannst du eine neue beginnen.",
  notResumed: "Das ist eine neue Stunde, weil die Liste oder die Optionen anders sind. " +
    "Auf deiner Seite kannst du die letzte fortsetzen.",
  fewFiles: (pupils) =>
    `Nur etwa ${pupils} Geräte können sich verbinden. Für mehr gib vorher „ulimit -n 2048“ ein.`,
  noEvil: "Eine Klasse spielt dieselben Wörter, also darf der Computer sie nicht austauschen. " +
    "Wähle eine andere Stufe.",
  tooManyWords: (words, max) =>
    `Eine Stunde hat höchstens ${max} Wörter, nicht ${words}. Nimm weniger, etwa mit --count 20.`,

  closed: "Gerade kann niemand mehr beitreten. Frag deine Lehrkraft.",
  full: (max) => `Die Stunde ist voll: ${max} machen schon mit.`,
  addressFull: (max) =>
    `Von deiner Netzwerkadresse sind schon ${max} beigetreten. Frag deine Lehrkraft.`,
  manyJoining: "Gerade treten viele auf einmal bei. Gleich bist du dran …",
  badName: (max) => `Gib einen Vornamen mit höchstens ${max} Buchstaben ein.`,
  tooFast: "Das war zu schnell. Einen Moment …",
  notStored: "Der Server kann gerade nicht speichern. Der Grund steht im Terminal der Lehrkraft.",
  needsKey: "Diese Seite braucht den Schlüssel der Lehrkraft. Öffne den Link aus dem Terminal.",
  noSuchLesson: "Diese Stunde gibt es nicht mehr.",

  offline: "Keine Verbindung. Nichts geht verloren. Neuer Versuch …",
  notSent: "Das hat nicht gezählt. Warte auf die Verbindung und versuche es noch einmal.",
  notAnswered: "Der Server antwortet nicht. Warte auf die Verbindung und versuche es noch einmal.",
  sending: "Wird gesendet …",
  points: (points) => `${points} Punkte`,
  joined: (pupils) => pupils === 1 ? "1 Person ist dabei" : `${pupils} sind dabei`,
  doneOf: (done, pupils) => `${done} von ${pupils} fertig`,
  replay: "Wiederholung",
  paused: "Pause",
  ended: "Die Stunde ist zu Ende",

  firstName: "Dein Vorname",
  join: "Mitmachen",
  goOnAs: (name) => `Weiter als ${name}`,
  welcome: (name) => `Du bist dabei, ${name}!`,
  waitForStart: "Gleich geht es los.",
  waitForOthers: "Warte auf die anderen.",
  waitForNext: "Deine Lehrkraft startet das nächste Wort.",
  timeUp: "Die Zeit ist um",
  allDone: "Geschafft!",
  removed: "Deine Lehrkraft hat dich aus dieser Stunde genommen.",
  nextPupil: "Nächste Person",
  joinAgain: "Neu beitreten",
  handOver: (name) => `Das Gerät weitergeben? Was ${name} gespielt hat, bleibt erhalten.`,

  solvedBy: (solved, pupils) => `Gelöst: ${solved} von ${pupils}`,
  leaders: "In Führung",
  joiningClosed: "Der Beitritt ist geschlossen",

  keepPrivate: "Diese Seite zeigt die Lösungen und gehört nicht auf den Beamer.",
  openProjector: "Seite für den Beamer öffnen",
  joinAt: "Die Klasse öffnet",
  howToPlay: (words) =>
    `Wie spielt die Klasse ${words === 1 ? "das Wort" : `die ${words} Wörter`}?`,
  paces: { own: "Im eigenen Tempo", together: "Gemeinsam" },
  paceHelp: {
    own: "Alle spielen die Wörter für sich durch.",
    together: "Du startest jedes Wort, und der Beamer zeigt, wer führt.",
  },
  reveal: "Lösung zeigen",
  awaitsTeacher:
    "Vielleicht treten noch welche bei. Das Wort bleibt offen, bis du die Lösung zeigst.",
  skip: "Wort überspringen",
  pause: "Anhalten",
  resume: "Fortsetzen",
  end: "Stunde beenden",
  reallyEnd: "Die Stunde beenden? Angefangene Wörter zählen nicht.",
  closeJoining: "Beitritt schließen",
  openJoining: "Beitritt öffnen",
  withoutDevice: (pupils) => `Gerät weitergegeben: ${pupils}`,
  removeNonPlayers: "Alle entfernen, die nicht gespielt haben",
  reallyRemoveNonPlayers: (pupils) =>
    pupils === 1
      ? "1 Person entfernen, die nicht gespielt hat?"
      : `${pupils} Personen entfernen, die nicht gespielt haben?`,
  canRejoin: "Wer entfernt wird, kann neu beitreten, solange der Beitritt offen ist.",
  replayHardest: "Die schwersten Wörter wiederholen",
  word: "Wort",
  pupil: "Name",
  words: "Wörter, die schwersten zuerst",
  pupils: "Klasse",
  mistakes: "Häufigste Fehler",
  gradeHelp: "Gewusst heißt: ohne Tipp und mit höchstens zwei Fehlern gelöst. Sonst unsicher.",
  playing: "Spielt gerade",
  hints: (hints) => hints === 1 ? "1 Tipp" : `${hints} Tipps`,
  knownInReplay: (known, pupils) => `In der Wiederholung gewusst: ${known} von ${pupils}`,
  nobodyYet: "Noch ist niemand dabei.",
  rename: "Umbenennen",
  remove: "Entfernen",
  reallyRemove: (name) => `${name} entfernen? Die Ergebnisse zählen dann nicht mehr.`,
  sameAs: "Dieselbe Person wie …",
  merge: "Zusammenführen",
  reallyMerge: (name, kept) => `${name} und ${kept} unter dem Namen ${kept} zusammenführen?`,
  mergeHelp: "Haben beide ein Wort gespielt, zählt das erste Ergebnis. Das ist endgültig.",
  downloadCsv: "Ergebnisse als CSV",
  downloadPractice: "Liste für nächste Woche",
  files: { results: "ergebnisse", practice: "wiederholung" },
  nextLesson: "Nächste Stunde",
  otherWords: "Mit anderen Wörtern",
  sameWords: "Mit denselben Wörtern",
  reallyStartNew: "Die Stunde wechseln? Alle treten neu bei, und diese Ergebnisse bleiben.",
  stillRunning: (pupils) =>
    `Die laufende Stunde mit ${pupils} ${pupils === 1 ? "Person" : "Personen"} ist nicht zu Ende.`,
  earlier: "Frühere Stunden",
  thisLesson: "Zurück zur laufenden Stunde",
  continueLesson: "Diese Stunde fortsetzen",
  erase: "Stunde löschen",
  reallyErase: "Diese Stunde mit allen Namen und Ergebnissen endgültig löschen?",
  noAnswer: "Der Server hat nicht geantwortet. Sieh erst nach, ob es schon geklappt hat.",
};
