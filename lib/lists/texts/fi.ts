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

const ONE_PER_LINE = "Kirjoita jokaiselle riville yksi sana.";
const COPY_OUT = "Avaa se, kopioi taulukko taulukkolaskentaohjelmaan ja tallenna se .xlsx- tai " +
  "CSV-tiedostona.";

const EXCESSES = {
  items: "sanaa ja solua",
  line: "merkkiä yhdellä rivillä",
  nesting: "sisäkkäistä suljetta tai tagia",
  workbook: `MiB purettuna tai ${MAX_ITEMS.toLocaleString("fi")} solua`,
};

const SKIPPED_BECAUSE = {
  title: "se näyttää otsikolta",
  noWord: "siinä ei ole sanaa",
  control: "siinä on ohjausmerkki",
  lostLetter: "siitä on kadonnut kirjain muunnoksessa",
};

function listWarning(warning: ListWarning, file: string): string {
  if (warning.kind === "encoding") {
    return `${file} ei ole UTF-8-muodossa, joten se luettiin merkistöllä ${warning.encoding}.`;
  }
  if (warning.kind === "moreSkipped") return `${file}: muita ohitettuja rivejä: ${warning.count}.`;
  const at = `${file}, rivi ${warning.line}: ${quote(warning.text)}`;
  switch (warning.kind) {
    case "skipped":
      return `${at} ohitettiin, koska ${SKIPPED_BECAUSE[warning.reason]}.`;
    case "label":
      return `${at} pelataan sanana. Jos se on otsikko, lisää sen alkuun #.`;
    case "symbols":
      return `${at} sisältää numeroita tai välimerkkejä (tällaisia on ${warning.count}/` +
        `${warning.total}). gallows inspect näyttää, miten lista luettiin.`;
    case "otherTable":
      return `${at} jätettiin pois, koska siinä taulukossa on eri sarakkeet. ` +
        "--column ja taulukon nimi lukee vain sen.";
    case "noClue":
      return `${at} tulkitaan kokonaan sanaksi. Jos siinä on vihje, erota se kuten muilla riveillä.`;
  }
}

function describeUnclearColumns(problem: UnclearColumns, file: string): string {
  const { word, withClue, heading } = exampleAnswers(problem);
  const shown = listColumns(problem.columns);
  if (problem.wordColumn) {
    return `${file} on monitulkintainen: vihjeet voivat olla useassa sarakkeessa.\n${shown}\n` +
      `Anna --column SANA,VIHJE tai SANA,VIHJE,AIHE, esimerkiksi --column ${withClue}. 0 jättää sarakkeen pois.`;
  }
  if (problem.mayBeTotal) {
    return `${file} on monitulkintainen: rivi ${problem.line} voi olla summarivi.\n${shown}\n` +
      `Jos se on, --column ${heading} ohittaa sen. Jos se on sana, anna --column ${word}.`;
  }
  if (problem.mayHaveHeader) {
    return `${file} on monitulkintainen: ensimmäinen rivi voi olla otsikkorivi.\n${shown}\n` +
      `Jos se on, anna sanojen otsikko, esimerkiksi --column ${heading}. ` +
      `Muuten anna numero, esimerkiksi --column ${word}.`;
  }
  return `${file} on monitulkintainen: sanat voivat olla useassa sarakkeessa.\n${shown}\n` +
    `Valitse yksi numerolla tai otsikolla, kuten --column ${word}, tai anna SANA,VIHJE,AIHE. ` +
    `--column all ottaa kaikki sanat${
      problem.mayBeLines ? " ja --column line kokonaiset rivit" : ""
    }.`;
}

function listProblem(problem: ListProblem, file: string): string {
  const example = ({ line, text }: Place): string => `(rivi ${line}: ${quote(text)})`;
  const listed = (names: readonly string[]): string => names.map((name) => quote(name)).join(", ");
  switch (problem.kind) {
    case "notText":
      return `${file} on Word-, PDF- tai muu binääritiedosto. ${COPY_OUT}`;
    case "damagedZip":
      return `${file} on vioittunut työkirja tai zip-tiedosto. ` +
        "Avaa se ja tallenna se uudelleen .xlsx- tai CSV-tiedostona.";
    case "sparse":
      return `${file} sisältää soluja kaukana taulukosta. Kopioi pelkkä taulukko uuteen työkirjaan.`;
    case "tooLarge":
      return `${file} ylittää rajan, joka on ${problem.max.toLocaleString("fi")} ` +
        `${EXCESSES[problem.what]}. Tallenna pelkkä lista tai osa siitä uuteen tiedostoon.`;
    case "runRecord":
      return `${file} on ajon tulostiedosto eikä sanalista.`;
    case "markup":
      return `${file} näyttää HTML-, RTF- tai muulta merkintäkieleltä. ${COPY_OUT}`;
    case "broken":
      return `${file}, rivi ${problem.line}: sulje, tagi tai lainausmerkki on sulkematta tai ` +
        "väärässä paikassa. Korjaa se tai kirjoita jokaiselle riville yksi sana.";
    case "ambiguous":
      return describeUnclearColumns(problem, file);
    case "unclearEncoding":
      return `${file} ei ole UTF-8-muodossa, ja sen merkistö on monitulkintainen.\n` +
        `${
          listReadings(problem)
        }\nAnna oikea valitsimella --encoding tai tallenna tiedosto UTF-8-muodossa.`;
    case "severalLists":
      return `${file} on monitulkintainen: siinä on useita listoja (${listed(problem.names)}). ` +
        "Valitse yksi (--column NIMI) tai ota kaikki (--column all).";
    case "noWordColumn":
      return `${file} on monitulkintainen: ` +
        `missään sarakkeessa ei ole sanoja ${example(problem)}. ` +
        'Kirjoita jokaiselle riville yksi sana tai anna oikealle sarakkeelle otsikko "sana".';
    case "noSeparator":
      return `${file}, rivi ${problem.line}: tekstistä ${
        quote(problem.text)
      } puuttuu muiden rivien ` +
        "erotin. Korjaa rivi, tai anna --column 1, jos se on kokonaan sana.";
    case "noSuchColumn":
      return `${file} ei sisällä saraketta ${quote(problem.column)}, jossa olisi sanoja. ` +
        `Anna valitsimelle --column jokin näistä: ${listed(problem.choices)}.`;
    case "tooLong":
      return `${file}, rivi ${problem.line}: ${quote(problem.text, 20)} on yli ${problem.max} ` +
        `kirjaimen pituinen. ${ONE_PER_LINE}`;
    case "empty":
      return `${file} ei sisällä sanoja. ${ONE_PER_LINE}`;
  }
}

/** Warnings, errors and questions about a word list. */
export const fiList: ListTexts = {
  warning: "varoitus",
  listWarning,
  listProblem,
  noSuchFile: (file) => `Sanalistaa ${quote(file, 200)} ei ole. Tarkista polku.`,
  whichColumn: (file) => `Missä tiedoston ${file} sarakkeessa arvattavat sanat ovat?`,
  whichClues: (file) => `Missä tiedoston ${file} sarakkeessa vihjeet ovat?`,
  whichEncoding: (file) => `${file} ei ole UTF-8-muodossa. Mikä kirjoitusasu on oikea?`,
  wordHint: (mayBeLines) =>
    `2,3,1 valitsee sanat, vihjeet ja aiheet.\n"all" ottaa kaikki sanat${
      mayBeLines ? ' ja "line" kokonaiset rivit' : ""
    }.`,
  clueHint: "0 jättää vihjeet pois. 3,1 valitsee vihjeet ja aiheet.",
  headerHint: "Jos ensimmäinen solu on otsikko tai summa, kirjoita se, muuten numero.",
  columnPrompt: "Kirjoita sen numero tai otsikko (Enter lopettaa): ",
  numberPrompt: "Kirjoita sen numero (Enter lopettaa): ",
  nextTime: (option) => `Ensi kerralla ${option} ohittaa tämän kysymyksen.`,
};
