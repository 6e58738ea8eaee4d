// All that Gallows says in Finnish.
import { quote } from "../text/text.ts";
import type { ListProblem, ListWarning, Place } from "../words/notices.ts";
import type { Catalogue, CommandTexts, PageTexts } from "./catalogue.ts";

const ONE_PER_LINE = "Kirjoita jokaiselle riville yksi sana.";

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
    case "guessedColumn":
      return `${at} sarakkeesta ${warning.column} tulkitaan sanaksi. --column valitsee toisen.`;
    case "splitLine":
      return `${at} luetaan useana sanana. Jos se on yksi lause, anna --column line; ` +
        "jos siinä on sarakkeita, --column 1.";
  }
}

function listProblem(problem: ListProblem, file: string): string {
  const example = ({ line, text }: Place): string => `(rivi ${line}: ${quote(text)})`;
  const listed = (names: readonly string[]): string => names.map((name) => quote(name)).join(", ");
  switch (problem.kind) {
    case "notText":
      return `${file} on työkirja, asiakirja tai muu binääritiedosto. ` +
        "Tallenna lista UTF-8-tekstinä tai CSV-tiedostona.";
    case "runRecord":
      return `${file} on ajon tulostiedosto eikä sanalista.`;
    case "markup":
      return `${file} näyttää HTML-, RTF- tai muulta merkintäkieleltä. ${ONE_PER_LINE}`;
    case "broken":
      return `${file}, rivi ${problem.line}: sulje, tagi tai lainausmerkki on sulkematta tai ` +
        "väärässä paikassa. Korjaa se tai kirjoita jokaiselle riville yksi sana.";
    case "ambiguous":
      return `${file} on monitulkintainen: sanoja on useassa sarakkeessa ${example(problem)}. ` +
        "Valitse yksi, esimerkiksi --column 1. --column all ottaa kaikki sanat ja " +
        "--column line kokonaiset rivit.";
    case "severalLists":
      return `${file} on monitulkintainen: siinä on useita listoja (${listed(problem.names)}). ` +
        "Valitse yksi (--column NIMI) tai ota kaikki (--column all).";
    case "noWordColumn":
      return `${file} on monitulkintainen: missään sarakkeessa ei ole sanoja ${
        example(problem)
      }. ` +
        'Kirjoita jokaiselle riville yksi sana tai anna oikealle sarakkeelle otsikko "sana".';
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

const command: CommandTexts = {
  warning: "varoitus",
  listWarning,
  listProblem,
  noSuchFile: (file) => `Sanalistaa ${quote(file, 200)} ei ole. Tarkista polku.`,

  wrotePage: (path) => `${path} on valmis. Avaa se selaimessa, lähetä se tai julkaise se verkossa.`,
  scanOrOpen: "Skannaa koodi tai avaa:",
  forProjector: (address) => `Suuri koodi videotykille: ${address}`,
  otherAddresses: (addresses) => `Jos tabletti ei saa yhteyttä, kokeile: ${addresses}`,
  onlyThisMachine: "Vain tämä kone saa yhteyden. Lisää --host 0.0.0.0, niin tabletitkin pääsevät.",
  noNetwork: "Tämä kone ei ole verkossa, joten vain se itse saa yhteyden.",
  howToStop: "Pelaajista ei tallenneta mitään. Ctrl+C pysäyttää palvelimen.",
};

const page: PageTexts = {
  name: "Suomi",
  title: "Hirsipuu",
  needsScript: "Peli tarvitsee JavaScriptin. Avaa tiedosto selaimessa, älä esikatselussa.",

  play: "Pelaa",
  menu: "Päävalikko",
  streak: (wins) => `Voittoputki: ${wins}`,
  levels: {
    mixed: "Kaikki sanat sekaisin.",
    easy: "Sanat, jotka ratkeavat nopeimmin.",
    normal: "Ei helpoimpia eikä vaikeimpia sanoja.",
    hard: "Harvinaisia kirjaimia ja toisiaan muistuttavia sanoja.",
    evil: "Tietokone vaihtaa sanaansa, mutta ei koskaan valehtele.",
  },
  attempts: "Yritykset",
  clues: "Kuvaukset",
  playedOf: (played, total) => `pelattu ${played}/${total}`,
  dailyDone: "pelattu tänään",

  options: "Asetukset",
  language: "Kieli",
  picture: "Kuva",
  pictures: { gallows: "Hirsipuu", flower: "Kukka", snowman: "Lumiukko" },
  theme: "Värit",
  themes: { system: "Automaattinen", light: "Vaalea", dark: "Tumma" },
  privacy: "Edistymisesi tallentuu vain tähän laitteeseen.",
  forget: "Nollaa edistyminen",
  reallyForget: "Nollataanko varmasti?",
  done: "Valmis",

  guessTheWord: "Arvaa sana",
  letters: "Kirjaimet",
  clue: "Kuvaus",
  hint: "Vihje",
  solve: "Ratkaise",
  solveTitle: "Mikä on ratkaisu?",
  solveWarning: "Varo: väärällä ratkaisulla häviät kierroksen.",
  cancel: "Peruuta",
  noSuchKey: (letter) => `”${letter}” ei ole alla olevien kirjainten joukossa.`,

  blank: "tyhjä",
  wordOf: (letters) => letters === 1 ? "1 kirjain" : `${letters} kirjainta`,
  results: { hit: "on sanassa", miss: "ei ole sanassa" },

  won: "Voitit!",
  lost: "Ei tällä kertaa",
  answerWas: "Ratkaisu:",
  next: "Seuraava sana",
  playAgain: "Jatka pelaamista",
  startOver: "Aloita alusta",
  playMissed: "Pelaa ratkaisemattomat",
  afterGuess: (guess) => `arvauksen ”${guess}” jälkeen`,

  friend: "Haasta kaveri",
  friendHelp: "Keksi sana tai lause. Lähetä sitten linkki tai anna laite kaverille.",
  secret: "Salainen sana",
  secretClue: "Kuvaus (jos haluat)",
  makeLink: "Tee linkki",
  playHere: "Pelaa tässä",
  link: "Lähetä tämä linkki",
  copy: "Kopioi",
  copied: "Kopioitu.",
  linkOfFile: "Tämä peli on tiedosto, joten kaveri liittää linkin omaan kopioonsa tässä näkymässä.",
  pasteLink: "Saitko linkin kaverilta? Liitä se tähän",
  badLink: "Linkki on vajaa. Pyydä kaveria lähettämään se uudestaan.",
};

/** The catalogue. */
export const fi: Catalogue = {
  title: "HIRSIPUU",
  alphabet: "abcdefghijklmnopqrstuvwxyzåäö",
  mainMenu: { title: "Päävalikko", options: ["(P)elaa", "(A)setukset"] },
  settingsMenu: {
    title: "Asetukset",
    options: ["(Y)ritysten määrä", "(S)anan valinta", "(A)ihe", "(V)aikeustaso", "(K)uvaukset"],
  },
  wordMenu: {
    title: "Sanan valinta",
    options: ["(S)atunnainen sana", "(O)ma sana eli kaksinpeli"],
  },
  levelMenu: {
    title: "Vaikeustaso",
    options: ["(S)ekoitus", "(H)elppo", "(N)ormaali", "(V)aikea", "(I)lkeä"],
  },
  levelHelp: "Ilkeällä tasolla tietokone vaihtaa sanaansa kesken pelin.",
  current: "(käytössä)",
  choice: "Valintasi:",
  quitHelp: "q = lopeta",
  backHelp: "q = takaisin",

  topicTitle: "Aihe",
  allWords: "Kaikki sanat",
  dictionary: "Sanakirja",
  wordOfTheDay: "Päivän sana",
  cluesShown: "näkyvissä",
  cluesOnRequest: "pyydettäessä",

  attemptsTitle: "Yritysten määrä",
  defaultKey: "o",
  attemptsHelp: (max, standard, now) =>
    `Anna luku väliltä 0–${max} tai o, jos haluat oletusarvon ${standard} (nyt ${now}).`,
  attemptsPrompt: "Yrityksiä:",

  ownWordTitle: "Oma sana",
  ownWordHelp: "Sanassa on oltava vähintään kaksi kirjainta. Myös lause käy.",
  ownWordPrompt: "Salainen sana:",

  triedLetters: "Arvatut kirjaimet:",
  misses: (misses, limit) => `Vääriä arvauksia ${misses}/${limit}`,
  noMissAllowed: "Yhtään väärää arvausta ei sallita",
  wrongSolution: "Väärä ratkaisu: peli päättyi heti",
  position: (number, total) => `Sana ${number}/${total}`,
  clue: (text) => `Kuvaus: ${text}`,
  clueHelp: "! = kuvaus",
  playHelp: "? = vihje, :q = päävalikko",
  guessPrompt: "Kirjain tai koko sana:",
  fitting: (words) =>
    words === 0
      ? "Vihje: mikään listan sana ei sovi."
      : `Vihje: listalla on ${words} ${words === 1 ? "sopiva sana" : "sopivaa sanaa"}.`,
  tryLetter: (letter) => `Kokeile kirjainta ”${letter}”.`,

  won: "VOITIT :)",
  lost: "HÄVISIT :(",
  theWord: (word) => `Sana oli: ${word}`,
  tally: ({ won, lost, streak }) => `Voitot: ${won}, tappiot: ${lost}, voittoputki: ${streak}`,
  hintedWin: "Vihjeen avulla saatu voitto ei pidennä voittoputkea.",
  replayed(guesser, listed, misses) {
    const knowing = listed <= 2 ? "joka tuntee listan" : `joka tuntee kaikki ${listed} sanaa`;
    const who = {
      perfect: `Täydellinen arvaaja, ${knowing},`,
      nearlyPerfect: `Lähes täydellinen arvaaja, ${knowing},`,
      unlisted: "Tietokone, joka ei tunne tätä sanaa,",
    }[guesser];
    if (misses === undefined) return `${who} olisi hävinnyt.`;
    return `${who} olisi voittanut ${
      ["ilman virheitä", "yhdellä virheellä"][misses] ?? `${misses} virheellä`
    }.`;
  },
  dodgedToo: "Tietokone olisi väistellyt sitäkin.",
  dodged: (times) =>
    times === 0
      ? "Tietokone ei vaihtanut sanaansa kertaakaan."
      : `Tietokone vaihtoi sanaansa ${times === 1 ? "kerran" : `${times} kertaa`}.`,
  listDone: (solved, total) => `Se oli viimeinen sana. Ratkaisit ${solved}/${total}.`,
  missedWords: "Ratkaisematta jäi:",
  missedOption: "(R)atkaisemattomat uudestaan",
  menuHelp: ":q = päävalikko",
  againPrompt: "Pelataanko uudestaan? [K/e]",
  yes: ["k", "kyllä", "joo"],
  no: ["e", "ei"],
  goodbye: "Nähdään taas!",

  unexpected: "Syöte ei kelpaa.",
  chooseOption: (options) =>
    `Valitse ${options === 2 ? "1, 2" : `1–${options}`} tai suluissa oleva kirjain.`,
  chooseTopic: (topics) => `Valitse numero (enintään ${topics}) tai kirjoita nimi.`,
  chooseAttempts: (max) => `Anna luku 0–${max} tai o.`,
  wordTooShort: "Kirjaimia on liian vähän.",
  wordTooLong: (max) => `Käytä enintään ${max} merkkiä.`,
  wordNotText: "Käytä vain kirjaimia, numeroita, välilyöntejä ja välimerkkejä.",
  alreadyTried: (letter) => `Olet jo arvannut kirjaimen ”${letter}”.`,
  notAGuess: (length) => `Arvaa yksi kirjain tai koko ratkaisu (${length} merkkiä).`,
  yesOrNo: "Vastaa k tai e.",

  page,
  command,
};
