// The game's texts in Finnish.
import type { Catalogue, PageTexts } from "./en.ts";

const page: PageTexts = {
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
  privacy: "Edistymisesi tallentuu vain tähän laitteeseen.",
  forget: "Nollaa edistyminen",
  reallyForget: "Nollataanko varmasti?",
  forgetWarning: "Voittosi, voittoputkesi ja harjoiteltavat sanasi katoavat.",
  done: "Valmis",

  guessTheWord: "Arvaa sana",
  letters: "Kirjaimet",
  clue: "Kuvaus",
  hint: "Vihje",
  solve: "Ratkaise",
  solveTitle: "Mikä on ratkaisu?",
  solveWarning: "Varo: väärällä ratkaisulla häviät kierroksen.",
  solveCost: "Väärästä ratkaisusta menetät yhden yrityksen.",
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
  playMissed: (words) => `Harjoittele ${words} sanaa`,
  toPractise: (words) => `${words} ${words === 1 ? "harjoiteltava sana" : "harjoiteltavaa sanaa"}`,
  nextWords: "Seuraavat sanat",
  reallyStartOver: "Aloitetaanko alusta?",
  startOverWarning: "Harjoiteltavien sanojen lista tyhjenee.",
  resume: "Jatka",
  resumeFriend: "Jatka kaverin sanaa",
  share: "Jaa",
  dailyResult: (date, won, misses, hinted) =>
    `Päivän sana ${date}: ${won ? "ratkesi" : "ei ratkennut"}, ` +
    `${misses} ${misses === 1 ? "virhe" : "virhettä"}${hinted ? ", vihjeen avulla" : ""}`,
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
  badListLink: "Linkki on vajaa, joten nämä eivät ole sen sanat. Pyydä linkki uudestaan.",

  reported: "Opettaja näkee, miten kukin sana sujui ensimmäisellä kerralla.",
  noPlatform: "Sivua ei avattu oppimisalustalta, joten tuloksia ei lähetetä.",
  notSaved: "Edistymistäsi ei voitu tallentaa. Tarkista yhteys.",
};

/** What the game says and understands in Finnish. */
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
  accentsOption: "(T)arkkeet",
  accentNames: { strict: "tarkka", lenient: "salliva" },
  accentRules: {
    strict: (plain, accented) => `${plain} ja ${accented} ovat eri kirjaimia.`,
    lenient: (plain, accented) =>
      `Tarkkeilla ei ole väliä: ${plain} löytää myös kirjaimen ${accented}.`,
  },
  locked: "Opettaja on valinnut yritykset, vaikeustason, kuvaukset ja tarkkeet.",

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
      ? "Mikään listan sana ei sovi."
      : `Listalla on ${words} ${words === 1 ? "sopiva sana" : "sopivaa sanaa"}.`,
  tryLetter: (letter) => `Kokeile kirjainta ”${letter}”.`,
  guessedLetter: (letter) =>
    `Kokeile kirjainta ”${letter}”, mutta tällä tasolla se on vain arvaus.`,
  nearly: (typed) => `Melkein! Tarkista pisteet ja aksentit: ”${typed}”. Et menettänyt yritystä.`,
  related: (typed) =>
    `”${typed}” on oikein, mutta se ei ole haettu ratkaisu. Et menettänyt yritystä.`,
  costAttempt: (typed) => `”${typed}” ei ole ratkaisu. Menetit yhden yrityksen.`,

  won: "VOITIT :)",
  lost: "HÄVISIT :(",
  theWord: (word) => `Sana oli: ${word}`,
  tally: ({ won, lost, streak }) => `Voitot: ${won}, tappiot: ${lost}, voittoputki: ${streak}`,
  hintedWin: "Vihjeen avulla saatu voitto ei pidennä voittoputkea.",
  repeatedWord: "Olet pelannut tämän sanan aiemmin, joten sitä ei lasketa uudestaan.",
  replayed(guesser, listed, misses) {
    const knowing = listed <= 2 ? "joka tuntee listan" : `joka tuntee kaikki ${listed} sanaa`;
    const who = {
      perfect: `Täydellinen arvaaja, ${knowing},`,
      nearlyPerfect: `Lähes täydellinen arvaaja, ${knowing},`,
      unlisted: "Tietokone, joka ei tunne tätä sanaa,",
    }[guesser];
    if (misses === undefined) return `${who} olisi hävinnyt.`;
    const how = ["ilman virheitä", "yhdellä virheellä"][misses] ?? `${misses} virheellä`;
    return `${who} olisi voittanut ${how}.`;
  },
  itsGuesses: "Sen arvaukset:",
  dodged: (times) =>
    times === 0
      ? "Tietokone ei vaihtanut sanaansa kertaakaan."
      : `Tietokone vaihtoi sanaansa ${times === 1 ? "kerran" : `${times} kertaa`}.`,
  listDone: (solved, total) => `Se oli viimeinen sana. Ratkaisit ${solved}/${total}.`,
  masteries: { known: "Osattu", shaky: "Epävarma", missed: "Ratkaisematta jäi" },
  tookHint: "käytit vihjettä",
  triedWrongSolution: "kokeilit väärää ratkaisua",
  manyMisses: (most) => `yli ${most} virhettä`,
  masteryCounts: (known, shaky, missed) =>
    `Osattuja ${known}, epävarmoja ${shaky}, ratkaisemattomia ${missed}`,
  youTyped: (solutions, wasSolved) =>
    `Kirjoitit${wasSolved ? " ensin" : ""}: ${solutions.join(", ")}`,
  wrongLetters: (letters) => `Väärät kirjaimet: ${letters}`,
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
  alreadyTried: (guess) => `Olet jo kokeillut arvausta ”${guess}”.`,
  notAGuess: (letters) => `Arvaa yksi kirjain tai koko ratkaisu (${letters} kirjainta).`,
  yesOrNo: "Vastaa k tai e.",

  page,
};
