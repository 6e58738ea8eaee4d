import type { PlaygroundTexts } from "./en.ts";

/** The playground in German. */
export const playgroundDe: PlaygroundTexts = {
  title: "Gallows-Werkstatt",
  language: "Sprache",
  needsScript: "Die Werkstatt braucht JavaScript.",
  leaderboard: "Rangliste",
  game: "Selbst spielen",
  credits: "Lizenzen",
  loading: "Wird geladen …",
  unreachable: "Der Server ist nicht erreichbar. Prüfe das Netzwerk und versuche es noch einmal.",
  retry: "Noch einmal versuchen",
  turnedOff:
    "Die Spielleitung hat die Werkstatt für diesen Wettbewerb ausgeschaltet. Nimm mit dem " +
    "Befehl auf deinem Zettel teil, der mit „gallows connect“ beginnt.",

  task: ({ lives, lettersOnly }) =>
    "Schreibe eine Funktion, die Galgenmännchen spielt. Sie gibt in jedem Zug " +
    `${lettersOnly ? "einen Buchstaben" : "einen Buchstaben oder das ganze Wort"} zurück. ` +
    `Mit dem ${lives}. Fehler ist das Wort verloren.`,
  scorings: {
    points: "Je weniger Züge, desto mehr Punkte.",
    wins: "Die Punktzahl sind ihre Siege in 1000 Spielen.",
    misses: "Jeder Fehler senkt die Punktzahl.",
  },
  unseen: "Die gesuchten Wörter stehen nicht in der Liste, die sie bekommt.",
  noList: "Sie bekommt keine Wortliste. Du übst mit Wörtern aus dem Spiel.",
  argumentsTitle: "Was deine Funktion bekommt",
  argumentMeanings: {
    board: "das Wort bisher, mit einem Punkt für jeden verdeckten Buchstaben: .a..a",
    tried: "die Menge deiner Tipps in diesem Spiel",
    candidates: "die Wörter der Liste, die noch zum Spielstand und zu deinen Fehlern passen",
    words: "die ganze Wortliste",
  },

  code: "Der Code deines Programms",
  codeLanguage: "Programmiersprache",
  editorKeys: "Strg+Enter startet. Esc und dann Tab verlässt den Editor.",
  run: "Starten",
  stop: "Stopp",
  tryWord: "Ein Wort testen",
  word: "Das Wort zum Testen",
  anyWord: "irgendeins",
  notAWord: "Gib ein Wort ohne Leerzeichen und Punkte ein, oder lass das Feld leer.",
  notListed: (word) => `„${word}“ steht nicht in der Liste und kann nicht gesucht sein.`,
  count: "Wörter",
  seed: "Seed",
  badNumbers: (most) => `Wähle 1 bis ${most} Wörter und eine ganze Zahl als Seed.`,
  open: "Öffnen …",
  download: "Herunterladen",
  starter: "Vorlage",
  notSaved: "Dieser Browser speichert deinen Code nicht. Lade ihn herunter, bevor du gehst.",
  files: {
    kind: (name) => `${name} ist weder Python noch JavaScript. Wähle eine .py- oder .js-Datei.`,
    size: (name) => `${name} hat über 200 KB und ist zu groß für die Werkstatt.`,
    encoding: (name) => `${name} ist kein Text in UTF-8. Speichere die Datei als UTF-8.`,
  },
  sameGames: "Die heruntergeladene Datei spielt dieselben Spiele mit:",
  needsLists: "Lege die Wörter in denselben Ordner:",
  downloadFile: (name) => `${name} herunterladen`,

  activities: {
    python: "Python wird geladen …",
    starting: "Dein Programm startet …",
    reviewing: "Die Spiele werden ausgewertet …",
    trial: "Dein Programm wird an ein paar Übungswörtern getestet …",
  },
  played: (done, total) => `${done} von ${total} gespielt`,
  slowStart: "Der erste Zug dauert lange. Falls der Code in einer Schleife hängt, drücke Stopp.",
  stopped: "Gestoppt.",
  noPython:
    "Python startet nicht. Versuche es noch einmal. In einem alten Browser geht JavaScript.",
  crashed: "Das hat nicht geklappt. Dein Code ist gespeichert. Lade die Seite neu.",

  line: (line) => `Zeile ${line}`,
  codeErrors: {
    syntax:
      "Das ist kein gültiger Code. Fehlt eine Klammer, ein Doppelpunkt oder ein Anführungszeichen?",
    indentation:
      "Die Einrückung stimmt nicht. Die Zeilen eines Blocks müssen gleich tief beginnen.",
    name: "Dieser Name hat noch keinen Wert. Ist er richtig geschrieben und vorher gesetzt?",
    type: "Ein Wert hat nicht den Typ, der hier gebraucht wird. Gib ihn aus, um ihn zu sehen.",
    index: "An dieser Stelle gibt es kein Element. Die Liste oder der Text ist kürzer oder leer.",
    key: "Diesen Schlüssel gibt es nicht. Prüfe das vorher, oder gib ihm einen Startwert.",
    value: "Mit diesem Wert geht das nicht. Oft liegt es an einer leeren Liste.",
    attribute: "Dieser Wert hat nichts mit diesem Namen. Prüfe die Schreibweise und den Wert.",
    division: "Hier wird durch null geteilt. Ist eine Liste leer?",
    recursion: "Eine Funktion ruft sich endlos selbst auf.",
    memory: "Der Speicher ist voll. Suche eine Schleife, die immer weiter etwas anhängt.",
    import: "Das lässt sich hier nicht importieren. Es gibt nur, was zur Sprache selbst gehört.",
    input: "Dein Programm kann keine Eingabe abfragen. Der Spielstand kommt als Argument.",
    exit: "Der Code hat das Programm beendet. Gib stattdessen einen Tipp zurück.",
    misfit: "Prüfe, wie die Funktionen definiert sind: ihre Namen und die ihrer Argumente.",
    noGuess:
      "Die Funktion muss mit return einen Buchstaben oder ein Wort zurückgeben. Ausgeben reicht nicht.",
    timeout: "Es kam keine Antwort. Suche eine Schleife, die nie endet oder den Speicher füllt.",
    other: "Der Code hat mit einem Fehler abgebrochen.",
  },
  where: (word, board) => `Der Spielstand war ${board}${word ? `, das Wort war „${word}“` : ""}.`,
  details: "Die ganze Meldung",
  printed: "Ausgabe",
  printedTooMuch: "… Der Rest fehlt. „Ein Wort testen“ zeigt die Ausgabe eines Spiels.",

  score: "Punktzahl",
  skill: "Können",
  skillMeaning: "die Punktzahl ohne das Glück",
  won: (won, games) => `${won} von ${games} gewonnen`,
  sinceLast: (change) => `${change} seit dem letzten Lauf`,
  ladder: "Neben den eingebauten Programmen, mit denselben Wörtern",
  you: "dein Programm",
  beats: (names) =>
    `Dein Programm schlägt bei diesen Wörtern ${new Intl.ListFormat("de").format(names)}.`,
  cost: (score) => `Das hat dich etwa ${score} ${score === 1 ? "Punkt" : "Punkte"} gekostet.`,
  example: (board, guess, better) => `Bei ${board} hast du ${guess} geraten. Besser war ${better}.`,
  watch: (word) => `„${word}“ testen`,
  review: "Die ganze Auswertung",

  arguments: "Deine Funktion bekam",
  guessed: (guess, hit) => `${guess} ist ${hit ? "ein Treffer" : "ein Fehler"}`,
  repeated: (guess) => `${guess} steht schon da. Die 32. Wiederholung verliert`,
  ending: (word, won, misses) =>
    `„${word}“ ist ${won ? "gewonnen" : "verloren"}, ` +
    `mit ${misses} ${misses === 1 ? "Fehler" : "Fehlern"}.`,

  steps: "Schritte",
  stepTexts: {
    order: [
      "In guter Reihenfolge raten",
      "Manche Buchstaben sind viel häufiger als andere. Probiere vor dem Rest des Alphabets diese:",
    ],
    count: [
      "Buchstaben zählen",
      "Rate den noch nicht probierten Buchstaben, der in den meisten Wörtern der richtigen " +
      "Länge steht. Gibt es keinen, zähle in allen Wörtern.",
    ],
    filter: [
      "Nur passende Wörter behalten",
      "Jeder Treffer und jeder Fehler schließt Wörter aus. Zähle nur in den übrigen " +
      "Kandidaten, oder in allen Wörtern, wenn keiner übrig ist.",
    ],
    name: [
      "Das Wort nennen",
      "Jeder Zug kostet einen Punkt. Wenn nur noch ein Kandidat übrig ist, gib das ganze Wort " +
      "zurück.",
    ],
    split: [
      "Die beste Frage stellen",
      "Ein Buchstabe teilt die Kandidaten in Gruppen, je nach seinen Plätzen. Rate von den " +
      "Buchstaben mit den meisten Gruppen den häufigsten. Sind nur zwei Kandidaten übrig, " +
      "nenne den ersten.",
    ],
    neighbours: [
      "Auf die Nachbarn achten",
      "Zähle für jede Lücke, welche noch nicht probierten Buchstaben in der Liste zwischen " +
      "denselben zwei Nachbarn stehen. Auch der Wortrand ist ein Nachbar, und eine Lücke " +
      "passt zu allem. Rechne je Lücke in Prozent um, addiere, und rate den besten " +
      "Buchstaben.",
    ],
  },
  tieRule: "Bei Gleichstand entscheidet das Alphabet.",
  target: (score) => `Ziel: ${score}`,
  reached: "Geschafft",
  currentStep: "Dein aktueller Schritt",
  runFirst: "Drücke Starten, um zu sehen, welche Schritte dein Code schon schafft.",
  allReached: "Du hast alle Schritte geschafft. Die Auswertung zeigt, was noch zu holen ist.",
  fromScratch: "Mit dem Alphabet anfangen",

  runs: "Deine letzten Läufe",
  noRuns: "Hier steht jeder Lauf mit seinem Code, damit du zu ihm zurückkannst.",
  notRun: "keine Punktzahl",
  otherWords: "andere Wörter",
  inEditor: "im Editor",
  restore: "Zurückholen",

  signIn: "Anmelden",
  token: "Dein Token",
  tokenHelp: "Es steht auf deinem Zettel von der Spielleitung.",
  badToken: "Dieses Token ist unbekannt. Vergleiche es mit deinem Zettel.",
  signOut: "Abmelden",
  areYou: (player) => `${player} ist an diesem Computer noch angemeldet. Bist du das?`,
  continueAs: (player) => `Ja, ich bin ${player}`,
  signOutOther: (player) => `Nein, ${player} abmelden`,
  enter: "Am Wettbewerb teilnehmen",
  yourName: "Dein Name in der Rangliste",
  attemptsLeft: (left) =>
    left === null
      ? "Du darfst beliebig oft teilnehmen."
      : `Du hast noch ${left} ${left === 1 ? "Versuch" : "Versuche"}. Das hier verbraucht einen.`,
  entryTerms: (games) =>
    `Der Code im Editor spielt ${games === 1 ? "1 Wort" : `${games} Wörter`} auf dem Server. ` +
    "Lass die Seite so lange offen. " +
    "Scheitert er vorher an einem kurzen Test, kostet das keinen Versuch.",
  entryBlockers: {
    organiser: "Die Spielleitung hat den Wettbewerb geschlossen. Üben kannst du weiter.",
    deadline: "Die Frist ist abgelaufen. Üben kannst du weiter.",
    noAttempts: "Du hast keinen Versuch mehr. Üben kannst du weiter.",
    reserved:
      "Ein anderer Tab oder ein Programm hat deinen letzten Versuch reserviert, aber nicht " +
      "begonnen. Beende diese Verbindung, oder versuche es gleich noch einmal.",
    busy: "Der Server kann gerade niemanden mehr annehmen. Versuche es gleich noch einmal.",
  },
  confirm: "Jetzt teilnehmen",
  cancel: "Noch nicht",
  noAttemptUsed: "Es wurde kein Versuch verbraucht.",
  attemptUsed: "Der Versuch hatte schon begonnen und ist damit verbraucht.",
  attemptGivenBack: "Du hast den Versuch zurückbekommen und kannst ihn noch einmal nutzen.",
  attemptUnknown: "Der Server wird gefragt, ob dieser Versuch zählt …",
  silent: "Der Server antwortet nicht. Prüfe das Netzwerk. Die Seite wartet noch etwas.",
  contestChanged: "Die Regeln des Wettbewerbs haben sich geändert. Lade die Seite neu.",
  connectionLost: "Die Verbindung zum Server ist gescheitert.",
  serverSaid: "Der Server hat den Lauf beendet:",
  inContest: "Versuch im Wettbewerb",
  reallyStop: "Deinen Versuch abbrechen?",
  stopWarning: "Er ist dann verbraucht, obwohl er nicht zu Ende gespielt ist.",
  goOn: "Weiterspielen",
  entered: "Deine Punktzahl im Wettbewerb",
  enteredSkill: "Dein Können im Wettbewerb",
  judging: "Der Server rechnet noch …",
  rankedBy: (figure) => `Die Rangliste zeigt ${figure}, aus einem anderen deiner Versuche.`,
  seeRank: "Was zählt, zeigt die Rangliste",
};
