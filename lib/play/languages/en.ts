import type { Language } from "../language.ts";

/** The console game in English. */
export const en: Language = {
  title: "GALLOWS",
  alphabet: "abcdefghijklmnopqrstuvwxyz",
  mainMenu: { title: "Main menu", options: ["(P)lay", "(S)ettings"] },
  settingsMenu: {
    title: "Settings",
    options: ["(A)ttempts allowed", "(W)ord: random or your own"],
  },
  wordMenu: {
    title: "Random word or your own",
    options: ["(R)andom word", "(O)wn word, for two players"],
  },
  current: "(current)",
  choice: "Your choice:",
  quitHelp: "q = quit",
  backHelp: "q = back",

  attemptsTitle: "Attempts allowed",
  defaultKey: "d",
  attemptsHelp: (max, standard, now) =>
    `Enter a number from 0 to ${max}, or d for the default of ${standard} (currently ${now}).`,
  attemptsPrompt: "Attempts:",

  ownWordTitle: "Your own word",
  ownWordHelp: "The word needs more than one letter. A phrase works too.",
  ownWordPrompt: "Secret word:",

  triedLetters: "Letters tried:",
  misses: (misses, limit) => `${misses} of ${limit} wrong ${limit === 1 ? "guess" : "guesses"}`,
  playHelp: "? = hint, :q = main menu",
  guessPrompt: "A letter or the whole word:",
  fitting: (words) => `Hint: ${words || "no"} listed ${words > 1 ? "words fit" : "word fits"}.`,
  tryLetter: (letter) => `Try "${letter}".`,

  won: "You WON :)",
  lost: "You LOST :(",
  theWord: (word) => `The word was: ${word}`,
  tally: ({ won, lost, streak }) => `Wins: ${won}, losses: ${lost}, streak: ${streak}`,
  againPrompt: "Play again? [Y/n]",
  yes: ["y", "yes"],
  no: ["n", "no"],
  goodbye: "See you next time!",

  unexpected: "Unexpected input.",
  chooseOption: "Choose 1 or 2, or the letter in brackets.",
  chooseAttempts: (max) => `Use 0 to ${max}, or d.`,
  wordTooShort: "That is too few letters.",
  wordTooLong: (max) => `Use at most ${max} characters.`,
  wordNotLetters: "Use only letters, spaces, hyphens and apostrophes.",
  alreadyTried: (letter) => `You have already tried "${letter}".`,
  notAGuess: (length) => `Guess one letter, or the whole answer (${length} characters).`,
  yesOrNo: "Answer y or n.",
};
