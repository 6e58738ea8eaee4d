import type { MakeTexts } from "./en.ts";

/** The texts of /make in Finnish. */
export const fiMake: MakeTexts = {
  title: "Tee peli",
  intro:
    "Tee sanalistastasi hirsipuupeli. Lista pysyy tässä selaimessa, eikä sitä lähetetä minnekään.",

  listTitle: "Listasi",
  paste: "Liitä taulukko tai kirjoita yksi sana joka riville",
  example: "le sapin (m.); kuusi\njaloux / jalouse; mustasukkainen",
  chooseFile: "Tai pudota tai valitse tiedosto: .xlsx, CSV tai teksti",
  pasted: "Lista",
  clear: "Aloita alusta",
  fileTooLarge: (size) => `Tiedosto on yli ${size} MiB. Tallenna pelkkä lista uuteen tiedostoon.`,
  unreadable: (file) => `Kohdetta ${file} ei voitu avata. Valitse tiedosto, älä kansiota.`,
  tooManyEntries: (count, most) =>
    `Listassa on ${count} sanaa, mutta tälle sivulle mahtuu ${most}. Käytä osaa listasta.`,

  checkTitle: "Tarkista ja korjaa",
  whichColumn: "Missä sarakkeessa arvattavat sanat ovat?",
  whichClues: "Missä sarakkeessa vihjeet ovat?",
  isHeader: "Onko ensimmäinen rivi otsikkorivi?",
  yesHeader: "Kyllä, otsikkorivi",
  noHeader: "Ei, sanarivi",
  isTotal: (text) => `Onko viimeinen rivi, ${text}, summarivi?`,
  yesTotal: "Kyllä, summarivi",
  withoutTotal: (total) => `Ilman riviä ${total}`,
  noSeparator: (text) =>
    `Rivistä ${text} puuttuu muiden rivien erotin. Korjaa rivi, ellei se ole kokonaan sana.`,
  wholeWord: "Se on kokonaan sana",
  underHeading: (heading) => `Otsikon ${heading} alla`,
  whichList: "Mitä näistä listoista pelataan?",
  words: "Sanat",
  clues: "Kuvaukset",
  topics: "Aiheet",
  automatic: "Automaattinen",
  none: "Ei mitään",
  wholeLines: "Kokonaiset rivit",
  everyWord: "Jokainen sana",
  noSuchColumn: "Valitsemaasi saraketta ei enää ole. Valitse toinen kohdassa Sanat.",
  otherTable: (name) => `Taulukko ${name} jätettiin pois. Voit valita sen kohdassa Sanat.`,
  symbols: (text) =>
    `Osassa sanoista, kuten ${text}, on numeroita tai välimerkkejä. Tarkista ne alta.`,
  entryCount: (entries) => entries === 1 ? "1 sana" : `${entries} sanaa`,
  word: "Sana",
  clue: "Kuvaus",
  topic: "Aihe",
  pupilsSee: "Oppilas näkee",
  alsoRight: (solutions) => `myös oikein: ${solutions}`,
  notPlayed: "Ei pelata: ei yhtään kirjainta.",
  remove: (word) => `Poista ${word}`,
  restore: (entries) => `Palauta poistetut (${entries})`,
  add: "Lisää sana",
  showMore: "Näytä lisää",

  optionsTitle: "Asetukset",
  name: "Nimi",
  gameLanguage: "Pelin kieli",
  count: "Sanoja kerralla",
  allWords: "kaikki",
  locked: "Oppilas ei voi muuttaa yrityksiä, vaikeustasoa, kuvauksia eikä tarkkeita",

  shareTitle: "Kokeile ja jaa",
  startLesson: "Aloita oppitunti",
  tryIt: "Kokeile",
  link: "Linkki, joka sisältää listan",
  localLink: "Tämä linkki avautuu vain tällä koneella. Anna oppilaille jompikumpi tiedosto.",
  linkTooLong: "Lista on liian pitkä linkiksi. Käytä jompaakumpaa tiedostoa.",
  htmlFile: "Tallenna HTML-tiedosto",
  htmlHelp: "Se toimii ilman verkkoa. iPadia varten sen on oltava verkkosivustolla.",
  scormFile: "Tallenna SCORM-paketti",
  scormHelp: "Moodleen, Canvasiin tai ILIASiin, joista näet, kuka osaa minkäkin sanan.",
  tooManyForScorm: (count, most) =>
    `Pakettiin mahtuu ${most} sanaa, ei ${count}. Valitse, montako sanaa pelataan kerralla.`,
  tooManyForLesson: (count, most) =>
    `Tunnille mahtuu ${most} sanaa, ei ${count}. Valitse, montako sanaa pelataan kerralla.`,
  tooLargeForLesson: (size) =>
    `Tunnin listassa voi olla enintään ${size} MiB tekstiä. Käytä vain osaa siitä.`,
  noEvilInClass:
    "Luokka pelaa samoja sanoja, joten tietokone ei voi vaihtaa niitä. Valitse toinen taso.",
  notStored: "Selain ei välittänyt listaa eteenpäin. Salli sivuston tallentaa tietoja.",
};
