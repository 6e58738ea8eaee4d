import type { Language } from "../language.ts";

/** The console game in Finnish. */
export const fi: Language = {
  title: "HIRSIPUU",
  alphabet: "abcdefghijklmnopqrstuvwxyzåäö",
  mainMenu: { title: "Päävalikko", options: ["(P)elaa", "(A)setukset"] },
  settingsMenu: { title: "Asetukset", options: ["(Y)ritysten määrä", "(S)anan valinta"] },
  wordMenu: {
    title: "Sanan valinta",
    options: ["(S)atunnainen sana", "(O)ma sana eli kaksinpeli"],
  },
  current: "(käytössä)",
  choice: "Valintasi:",
  quitHelp: "q = lopeta",
  backHelp: "q = takaisin",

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
  againPrompt: "Pelataanko uudestaan? [K/e]",
  yes: ["k", "kyllä", "joo"],
  no: ["e", "ei"],
  goodbye: "Nähdään taas!",

  unexpected: "Syöte ei kelpaa.",
  chooseOption: "Valitse 1, 2 tai suluissa oleva kirjain.",
  chooseAttempts: (max) => `Anna luku 0–${max} tai o.`,
  wordTooShort: "Kirjaimia on liian vähän.",
  wordTooLong: (max) => `Käytä enintään ${max} merkkiä.`,
  wordNotLetters: "Käytä vain kirjaimia, välilyöntejä, yhdysmerkkejä ja heittomerkkejä.",
  alreadyTried: (letter) => `Olet jo arvannut kirjaimen ”${letter}”.`,
  notAGuess: (length) => `Arvaa yksi kirjain tai koko ratkaisu (${length} merkkiä).`,
  yesOrNo: "Vastaa k tai e.",
};
