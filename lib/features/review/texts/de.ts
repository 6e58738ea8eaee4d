import type { ReviewTexts } from "./en.ts";

function counted(count: number, one: string, many: string): string {
  return `${count.toLocaleString("de")} ${count === 1 ? one : many}`;
}

/** A review in German. */
export const reviewDe: ReviewTexts = {
  figure: (english) =>
    english.replace(/[.,]/g, (mark) => mark === "." ? "," : ".").replace("%", "\u00a0%"),
  games: (count) => counted(count, "Spiel", "Spiele"),
  letters: (count) => counted(count, "Buchstabe", "Buchstaben"),
  guesses: (count) => counted(count, "Zug", "Züge"),

  habits: {
    ruledOut: [
      "verbrauchter oder unmöglicher Buchstabe",
      "Lass Buchstaben weg, die schon dran waren oder in keinem passenden Wort stehen.",
    ],
    noSplit: [
      "Buchstabe, der nichts verrät",
      "Alle passenden Wörter hatten ihn am selben Platz. Rate einen, der sie unterscheidet.",
    ],
    cannotFit: [
      "Wort, das nicht passen kann",
      "Prüfe ein Wort am Spielstand und an den Fehlern, bevor du es nennst.",
    ],
    tooEarly: [
      "Wort zu früh genannt",
      "Es passten noch zu viele Wörter. Grenze sie erst mit einem Buchstaben ein.",
    ],
    tooLate: ["Wort zu spät genannt", "Nenne das Wort, sobald nur noch eins oder zwei passen."],
    notALetter: [
      "Zug, der kein Buchstabe ist",
      "Nach diesen Regeln zählt nur ein einzelner Buchstabe. Alles andere ist ein Fehler.",
    ],
    dictionaryWord: [
      "Wort aus der Liste",
      "Kein gesuchtes Wort steht in der Liste. Ein Wort daraus ist immer falsch.",
    ],
    weaker: [
      "schwächerer Buchstabe",
      "Gruppiere die passenden Wörter danach, wo ein Buchstabe in ihnen steht. Nimm den Buchstaben mit den kleinsten Gruppen.",
    ],
    unlikely: [
      "unwahrscheinlicherer Buchstabe",
      "Lerne aus der Liste, welche Buchstaben zusammenstehen, nicht nur ganze Wörter.",
    ],
  },
  triedAdvice: "Lass Buchstaben weg, die schon dran waren.",
  safeLetterAdvice:
    "Nur Fehler kosten. Wähle Buchstaben, die in vielen passenden Wörtern stehen und sie unterscheiden.",

  score: "Punktzahl",
  scoreInWords: {
    points: (figure) => `${figure} Punkte pro Wort`,
    misses: (figure) => `${figure} Fehler pro Wort`,
    wins: (figure) => `gewinnt ${figure}\u00a0%`,
  },
  range: (low, high) => `${low} bis ${high}`,
  won: "Gewonnen",
  outOf: (games) => `von ${counted(games, "Spiel", "Spielen")}`,
  skill: ["Können", "die Punktzahl bei mittlerem Glück"],
  luck: ["Glück", "was leichte oder schwere Wörter ausmachten"],

  noSkill: () => "Das Können lässt sich nur schätzen, wenn das Programm alle Wörter kennt.",
  unfinished: (_hadFault, score, games) =>
    `Der Lauf endete vorzeitig, mit ${score} Punkten. ` +
    `Alles Weitere gilt nur für ${counted(games, "beendetes Spiel", "beendete Spiele")}.`,
  repeatLosses: (games) =>
    "Wer zum 32. Mal einen schon aufgedeckten Buchstaben wiederholt, verliert. " +
    `So ${games === 1 ? "ging" : "gingen"} ${counted(games, "Spiel", "Spiele")} verloren.`,
  notes: {
    estimate: "Die Chancen sind Schätzungen, die builtin:unseen allein aus der Liste gewinnt.",
    remembers: "Dein Programm streicht schon gespielte Wörter. Das ist berücksichtigt.",
    noList: "Dein Programm bekam die Liste nicht, wird aber bewertet, als würde es sie kennen.",
    rough: "Manche großen Stellungen wurden nur grob durchsucht. Ihre Verluste sind ungefähr.",
  },

  thisSolver: "dein Programm",
  rivals: ["Mit denselben Wörtern", "So schnitten dein Programm und die eingebauten ab."],
  finishedOnly: "Nur in den beendeten Spielen",
  band: "Mit anderen Wörtern läge deine Punktzahl sehr wahrscheinlich (95\u00a0%) im Band.",
  habitChart: "Zuerst verbessern",
  habitCaptions: {
    search: "So viele Punkte etwa hat dich jede Schwäche gekostet. Pech zählt nicht dazu.",
    estimate:
      "So viele Fehler pro Wort etwa hat dich jede Schwäche gekostet. Pech zählt nicht dazu.",
  },
  gapChart: (rival) => [
    `Abstand zu ${rival}, nach Wortlänge`,
    `So viel mehr holte builtin:${rival} bei jeder Länge. Bei einem Minus war dein Programm besser.`,
  ],
  missesChart: ["Fehler nach Länge", "Fehler pro Wort: Kürzer ist besser."],
  winsChart: ["Siege nach Länge", "Der Anteil der gewonnenen Spiele."],
  thinBars: (rival) =>
    `Die dünnen Balken und die Klammern zeigen builtin:${rival} mit denselben Wörtern.`,

  positions: "Züge, aus denen du lernen kannst",
  positionCaptions: {
    search: "Hier war ein anderer Zug besser, im Mittel über die noch passenden Wörter.",
    estimate: "Hier war ein anderer Buchstabe viel wahrscheinlicher im Wort.",
  },
  noMistakes: {
    search: "Kein Zug war schlechter als der beste, den die Suche fand.",
    estimate: "Kein Zug lag weit neben den Chancen, die builtin:unseen schätzt.",
  },
  positionCosts: {
    search: (games, total) =>
      `${total === "1" ? "Punkt" : "Punkte"} verloren, in ${counted(games, "Spiel", "Spielen")}`,
    estimate: (games) => `Fehler mehr, in ${counted(games, "Spiel", "Spielen")}`,
  },
  alsoGuessed: (guesses) => `Hier auch geraten: ${guesses}`,
  stepThrough: "Zug um Zug:",
  morePositions: "Mehr Züge zeigen",

  lostWords: "Verlorene Wörter",
  lostCaption: (lost, rival, winnable) =>
    `Dein Programm verlor ${counted(lost, "Spiel", "Spiele")}. ` +
    `Davon gewann builtin:${rival} ${winnable.toLocaleString("de")}. ` +
    "Die roten Buchstaben wurden nie gefunden.",
  rivalEnding: (rival, won) => `builtin:${rival} ${won ? "gewann es" : "verlor es auch"}`,
  moreLostWords: "Mehr verlorene Wörter zeigen",

  blank: "leer",
  missed: "Fehler",
  noMisses: "Keine Fehler",
  guessed: "Geraten",
  better: { search: "Besser", estimate: "Wahrscheinlicher" },
  gainUnits: {
    points: "Punkte mehr in diesem Spiel",
    wins: "mehr Siegchance",
    misses: "Fehler weniger in diesem Spiel",
  },
  chanceToHit: (share) => `trifft zu etwa ${share}`,
  verdicts: {
    sound: "kein Zug war besser",
    sureMiss: "ein sicherer Fehler, der hier nichts kostete",
    closeToOdds: "nah an der besten Chance",
    notJudged: "nicht bewertet",
  },
  wordsFit: (count) => `${count} ${count === "1" ? "Wort passt" : "Wörter passen"}`,

  everyGame: "Jedes Spiel, Zug um Zug",
  keys: ["gehen durch ein Spiel.", "wählen in der Liste."],
  find: "Suchen",
  word: "Wort",
  show: "Zeigen",
  orders: { costliest: "Teuerste zuerst", played: "Der Reihe nach", lost: "Nur verlorene" },
  noMatch: "Kein Spiel passt.",
  matches: (games, lossUnit) =>
    `${counted(games, "Spiel", "Spiele")}, und was schwache Züge kosteten (${lossUnit}).`,
  lossUnits: { points: "verlorene Punkte", wins: "verlorene Siege", misses: "zusätzliche Fehler" },
  gameList: "Spiele",
  lostTag: "verloren",

  gameResults: (game, own, rival, theirs) => `Spiel ${game}: ${own}. builtin:${rival}: ${theirs}.`,
  result: (won) => won ? "gewonnen" : "verloren",
  forPoints: (points) => counted(points, "Punkt", "Punkte"),
  withMisses: (misses) => `mit ${counted(misses, "Fehler", "Fehlern")}`,
  livesLeft: (lives) => `noch ${lives} Leben`,
  previous: "Zurück",
  next: "Weiter",
  moveOf: (move, moves) => `Zug ${move} von ${moves}`,
  theEnd: "Ende",
  ending: (won) => won ? "Gewonnen" : "Verloren",
  moves: "Züge",
  columns: {
    search: ["Stand", "Wörter", "Zug", "Besser", "Verlust", "Grund"],
    estimate: ["Stand", "Chance", "Zug", "Besser", "Dessen Chance", "Grund"],
  },
  hit: (isHit) => isHit ? "Treffer" : "Fehler",
};
