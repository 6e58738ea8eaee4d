import { MAX_ITEMS } from "../../text/limits.ts";
import { quote } from "../../text/text.ts";
import {
  exampleAnswers,
  listColumns,
  type ListProblem,
  listReadings,
  type ListWarning,
  type Place,
  type UnclearColumns,
} from "../notices.ts";
import type { ListTexts } from "./en.ts";

const ONE_PER_LINE = "Schreibe ein Wort in jede Zeile.";
const COPY_OUT = "Öffne die Datei, kopiere die Tabelle in eine Tabellenkalkulation, und " +
  "speichere sie als .xlsx oder CSV.";

const EXCESSES = {
  items: "Wörtern und Zellen",
  line: "Zeichen in einer Zeile",
  nesting: "verschachtelten Klammern oder Tags",
  workbook: `MiB nach dem Entpacken oder ${MAX_ITEMS.toLocaleString("de")} Zellen`,
};

const SKIPPED_BECAUSE = {
  title: "es wie eine Überschrift aussieht",
  noWord: "es kein Wort enthält",
  control: "es ein Steuerzeichen enthält",
  lostLetter: "beim Umwandeln ein Buchstabe verloren gegangen ist",
};

function listWarning(warning: ListWarning, file: string): string {
  if (warning.kind === "encoding") {
    return `${file} ist nicht in UTF-8 gespeichert und wurde als ${warning.encoding} gelesen.`;
  }
  if (warning.kind === "moreSkipped") {
    return `${file}: weitere übersprungene Zeilen: ${warning.count}.`;
  }
  const at = `${file}, Zeile ${warning.line}: ${quote(warning.text)}`;
  switch (warning.kind) {
    case "skipped":
      return `${at} wurde übersprungen, weil ${SKIPPED_BECAUSE[warning.reason]}.`;
    case "label":
      return `${at} wird als Wort gespielt. Wenn es eine Beschriftung ist, setze # davor.`;
    case "symbols":
      return `${at} enthält Ziffern oder Satzzeichen (Einträge: ${warning.count} von ` +
        `${warning.total}). gallows inspect zeigt, wie die Liste gelesen wurde.`;
    case "otherTable":
      return `${at} wurde ausgelassen, weil diese Tabelle andere Spalten hat. ` +
        "--column mit ihrem Namen liest nur sie.";
    case "noClue":
      return `${at} gilt ganz als das Wort. Wenn ein Hinweis dabei ist, trenne ihn wie in den ` +
        "anderen Zeilen ab.";
  }
}

function describeUnclearColumns(problem: UnclearColumns, file: string): string {
  const { word, withClue, heading } = exampleAnswers(problem);
  const shown = listColumns(problem.columns);
  if (problem.wordColumn) {
    return `${file} ist mehrdeutig: Mehrere Spalten könnten die Hinweise enthalten.\n${shown}\n` +
      `Wähle mit --column WORT,HINWEIS oder WORT,HINWEIS,THEMA, etwa --column ${withClue}. 0 steht für keine.`;
  }
  if (problem.mayBeTotal) {
    return `${file} ist mehrdeutig: Zeile ${problem.line} könnte eine Summe sein.\n${shown}\n` +
      `Wenn ja, überspringt --column ${heading} sie. Wenn sie ein Wort ist, gib --column ${word} an.`;
  }
  if (problem.mayHaveHeader) {
    return `${file} ist mehrdeutig: Die erste Zeile könnte Überschriften enthalten.\n${shown}\n` +
      `Wenn ja, nenne die Überschrift der Wörter, etwa --column ${heading}. ` +
      `Wenn nicht, nenne die Nummer, etwa --column ${word}.`;
  }
  return `${file} ist mehrdeutig: Mehrere Spalten könnten die Wörter enthalten.\n${shown}\n` +
    `Wähle eine mit ihrer Nummer oder Überschrift, etwa --column ${word}, oder nenne WORT,HINWEIS,THEMA. ` +
    `--column all nimmt alle Wörter${problem.mayBeLines ? ", --column line ganze Zeilen" : ""}.`;
}

function listProblem(problem: ListProblem, file: string): string {
  const example = ({ line, text }: Place): string => `(Zeile ${line}: ${quote(text)})`;
  const listed = (names: readonly string[]): string => names.map((name) => quote(name)).join(", ");
  switch (problem.kind) {
    case "notText":
      return `${file} ist eine Word-, PDF- oder andere Binärdatei. ${COPY_OUT}`;
    case "damagedZip":
      return `${file} ist eine beschädigte Arbeitsmappe oder Zip-Datei. ` +
        "Öffne sie, und speichere sie neu als .xlsx oder CSV.";
    case "sparse":
      return `${file} hat Zellen weit außerhalb der Tabelle. Kopiere nur die Tabelle in eine neue Arbeitsmappe.`;
    case "tooLarge":
      return `${file} überschreitet die Grenze von ${problem.max.toLocaleString("de")} ` +
        `${EXCESSES[problem.what]}. Speichere nur die Liste oder einen Teil in einer neuen Datei.`;
    case "runRecord":
      return `${file} ist das Protokoll eines Laufs und keine Wortliste.`;
    case "markup":
      return `${file} sieht wie HTML, RTF oder Ähnliches aus. ${COPY_OUT}`;
    case "broken":
      return `${file}, Zeile ${problem.line}: Eine Klammer, ein Tag oder ein Anführungszeichen ist ` +
        "nicht geschlossen oder steht falsch. Korrigiere das, oder schreibe ein Wort in jede Zeile.";
    case "ambiguous":
      return describeUnclearColumns(problem, file);
    case "unclearEncoding":
      return `${file} ist nicht in UTF-8 gespeichert, und die Kodierung ist mehrdeutig.\n` +
        `${
          listReadings(problem)
        }\nGib die richtige mit --encoding an, oder speichere die Datei in UTF-8.`;
    case "severalLists":
      return `${file} ist mehrdeutig: ` +
        `Die Datei enthält mehrere Listen (${listed(problem.names)}). ` +
        "Wähle eine mit --column NAME, oder nimm alle mit --column all.";
    case "noWordColumn":
      return `${file} ist mehrdeutig: Keine Spalte enthält Wörter ${example(problem)}. ` +
        'Schreibe ein Wort in jede Zeile, oder nenne die richtige Spalte "Wort".';
    case "noSeparator":
      return `${file}, Zeile ${problem.line}: In ${
        quote(problem.text)
      } fehlt das Trennzeichen der ` +
        "anderen Zeilen. Korrigiere das, oder gib --column 1 an, wenn alles zum Wort gehört.";
    case "noSuchColumn":
      return `${file} hat keine Spalte ${quote(problem.column)} mit Wörtern. ` +
        `Für --column kommen infrage: ${listed(problem.choices)}.`;
    case "tooLong":
      return `${file}, Zeile ${problem.line}: ${quote(problem.text, 20)} hat mehr als ` +
        `${problem.max} Buchstaben. ${ONE_PER_LINE}`;
    case "empty":
      return `${file} enthält keine Wörter. ${ONE_PER_LINE}`;
  }
}

/** Warnings, errors and questions about a word list. */
export const deList: ListTexts = {
  warning: "Warnung",
  listWarning,
  listProblem,
  noSuchFile: (file) => `Die Wortliste ${quote(file, 200)} gibt es nicht. Prüfe den Pfad.`,
  whichColumn: (file) => `In welcher Spalte von ${file} stehen die Wörter zum Raten?`,
  whichClues: (file) => `In welcher Spalte von ${file} stehen die Hinweise?`,
  whichEncoding: (file) => `${file} ist nicht in UTF-8 gespeichert. Welche Schreibweise stimmt?`,
  wordHint: (mayBeLines) =>
    `2,3,1 wählt Wörter, Hinweise und Themen.\n"all" nimmt alle Wörter${
      mayBeLines ? ', "line" ganze Zeilen' : ""
    }.`,
  clueHint: "0 steht für keine Hinweise. 3,1 wählt Hinweise und Themen.",
  headerHint: "Ist die erste Zelle eine Überschrift oder Summe, nenne sie, sonst die Nummer.",
  columnPrompt: "Tippe ihre Nummer oder ihre Überschrift (Enter bricht ab): ",
  numberPrompt: "Tippe ihre Nummer (Enter bricht ab): ",
  nextTime: (option) => `Mit ${option} entfällt diese Frage beim nächsten Mal.`,
};
