import type { ReviewTexts } from "./en.ts";

function counted(count: number, one: string, many: string): string {
  return `${count.toLocaleString("fi")} ${count === 1 ? one : many}`;
}

/** A review in Finnish. */
export const reviewFi: ReviewTexts = {
  figure: (english) => english.replaceAll(",", "\u00a0").replace(".", ",").replace("%", "\u00a0%"),
  games: (count) => counted(count, "peli", "peliä"),
  letters: (count) => counted(count, "kirjain", "kirjainta"),
  guesses: (count) => counted(count, "arvaus", "arvausta"),

  habits: {
    ruledOut: [
      "kokeiltu tai mahdoton kirjain",
      "Jätä pois jo kokeillut kirjaimet ja ne, joita ei ole missään sopivassa sanassa.",
    ],
    noSplit: [
      "kirjain, joka ei kerro mitään",
      "Se oli kaikissa sopivissa sanoissa samoilla paikoilla. Arvaa kirjain, joka erottaa ne.",
    ],
    cannotFit: [
      "sana, joka ei voi sopia",
      "Vertaa sanaa pelitilanteeseen ja huteihin ennen kuin arvaat sen.",
    ],
    tooEarly: [
      "liian aikaisin arvattu sana",
      "Liian moni sana sopi vielä. Karsi niitä ensin kirjaimella.",
    ],
    tooLate: ["liian myöhään arvattu sana", "Arvaa sana heti, kun vain yksi tai kaksi sopii."],
    notALetter: [
      "arvaus, joka ei ole kirjain",
      "Näillä säännöillä arvataan yksi kirjain kerrallaan. Kaikki muu on huti.",
    ],
    dictionaryWord: [
      "listan sana",
      "Arvattavat sanat eivät ole listassa, joten listan sana on aina huti.",
    ],
    weaker: [
      "heikompi kirjain",
      "Ryhmittele sopivat sanat sen mukaan, missä kirjain niissä on. Valitse kirjain, jonka ryhmät ovat pienimmät.",
    ],
    unlikely: [
      "epätodennäköisempi kirjain",
      "Opettele listasta, mitkä kirjaimet esiintyvät yhdessä, älä vain kokonaisia sanoja.",
    ],
  },
  triedAdvice: "Jätä pois jo kokeillut kirjaimet.",
  safeLetterAdvice:
    "Vain hudit maksavat. Valitse kirjaimia, jotka ovat monessa sopivassa sanassa ja erottavat ne.",

  score: "Pisteet",
  scoreInWords: {
    points: (figure) => `${figure} pistettä sanaa kohti`,
    misses: (figure) => `${figure} hutia sanaa kohti`,
    wins: (figure) => `voittaa ${figure}\u00a0%`,
  },
  range: (low, high) => `${low}–${high}`,
  won: "Voitot",
  outOf: (games) => `${games.toLocaleString("fi")} pelistä`,
  skill: ["Taito", "pisteet tavallisella tuurilla"],
  luck: ["Tuuri", "helppojen tai vaikeiden sanojen vaikutus"],

  noSkill: () => "Taidon voi arvioida vain, kun ratkaisija tuntee kaikki sanat.",
  unfinished: (_hadFault, score, games) =>
    `Ajo jäi kesken ja sai ${score} pistettä. ` +
    `Loput koskee vain päättyneitä pelejä (${games.toLocaleString("fi")}).`,
  repeatLosses: (games) =>
    "Pelin häviää, kun jo näkyvän kirjaimen toistaa 32. kerran. " +
    `Näin hävittiin ${counted(games, "peli", "peliä")}.`,
  notes: {
    estimate: "Todennäköisyydet ovat arvioita, jotka builtin:unseen tekee pelkästä listasta.",
    remembers: "Ratkaisijasi karsii jo pelatut sanat. Se on otettu huomioon.",
    noList: "Ratkaisijasi ei saanut listaa, mutta se arvioidaan kuin se tuntisi listan.",
    rough:
      "Osa laajoista tilanteista käytiin läpi karkeasti, joten niiden tappiot ovat likiarvoja.",
  },

  thisSolver: "ratkaisijasi",
  rivals: ["Samoilla sanoilla", "Näin pärjäsivät ratkaisijasi ja valmiit ratkaisijat."],
  finishedOnly: "Vain päättyneissä peleissä",
  band: "Muilla sanoilla pisteesi olisivat hyvin todennäköisesti (95\u00a0%) merkityllä välillä.",
  habitChart: "Korjaa ensin",
  habitCaptions: {
    search: "Suunnilleen näin monta pistettä kukin heikkous maksoi. Huonoa tuuria ei lasketa.",
    estimate:
      "Suunnilleen näin monta hutia sanaa kohti kukin heikkous maksoi. Huonoa tuuria ei lasketa.",
  },
  gapChart: (rival) => [
    `Ero ratkaisijaan ${rival} sanan pituuden mukaan`,
    `Näin paljon enemmän builtin:${rival} sai kullakin pituudella. Miinus tarkoittaa, että ratkaisijasi oli parempi.`,
  ],
  missesChart: ["Hudit pituuden mukaan", "Huteja sanaa kohti: lyhyempi on parempi."],
  winsChart: ["Voitot pituuden mukaan", "Voitettujen pelien osuus."],
  thinBars: (rival) => `Ohuet palkit ja sulkeet: builtin:${rival} samoilla sanoilla.`,

  positions: "Opettavaiset arvaukset",
  positionCaptions: {
    search: "Näissä tilanteissa toinen arvaus oli sopiville sanoille keskimäärin parempi.",
    estimate: "Näissä tilanteissa toinen kirjain oli sanassa paljon todennäköisemmin.",
  },
  noMistakes: {
    search: "Mikään arvaus ei ollut huonompi kuin paras, jonka haku löysi.",
    estimate: "Mikään arvaus ei ollut kaukana siitä, mitä builtin:unseen piti parhaana.",
  },
  positionCosts: {
    search: (games, total) =>
      `${total === "1" ? "piste" : "pistettä"} menetetty ${games.toLocaleString("fi")} pelissä`,
    estimate: (games) => `ylimääräistä hutia ${games.toLocaleString("fi")} pelissä`,
  },
  alsoGuessed: (guesses) => `Tässä arvattiin myös: ${guesses}`,
  stepThrough: "Käy läpi:",
  morePositions: "Näytä lisää arvauksia",

  lostWords: "Hävityt sanat",
  lostCaption: (lost, rival, winnable) =>
    `Ratkaisijasi hävisi ${counted(lost, "pelin", "peliä")}. ` +
    `Niistä builtin:${rival} voitti ${winnable.toLocaleString("fi")}. ` +
    "Punaiset kirjaimet jäivät löytymättä.",
  rivalEnding: (rival, won) => `builtin:${rival} ${won ? "voitti sen" : "hävisi myös"}`,
  moreLostWords: "Näytä lisää hävittyjä sanoja",

  blank: "tyhjä",
  missed: "Hudit",
  noMisses: "Ei huteja",
  guessed: "Arvaus",
  better: { search: "Parempi", estimate: "Todennäköisempi" },
  gainUnits: {
    points: "pistettä enemmän tässä pelissä",
    wins: "suurempi voiton todennäköisyys",
    misses: "hutia vähemmän tässä pelissä",
  },
  chanceToHit: (share) => `osuu noin ${share} kerroista`,
  verdicts: {
    sound: "parempaa ei ollut",
    sureMiss: "varma huti, joka ei tässä maksanut mitään",
    closeToOdds: "lähellä parasta",
    notJudged: "ei arvioitu",
  },
  wordsFit: (count) => `${count} ${count === "1" ? "sana sopii" : "sanaa sopii"}`,

  everyGame: "Jokainen peli siirto siirrolta",
  keys: ["liikkuvat pelissä.", "liikkuvat luettelossa."],
  find: "Etsi",
  word: "sana",
  show: "Näytä",
  orders: { costliest: "Kalleimmat ensin", played: "Pelijärjestyksessä", lost: "Vain hävityt" },
  noMatch: "Yksikään peli ei täsmää.",
  matches: (games, lossUnit) =>
    `${counted(games, "peli", "peliä")} ja heikkojen arvausten hinta (${lossUnit}).`,
  lossUnits: {
    points: "menetetyt pisteet",
    wins: "menetetyt voitot",
    misses: "ylimääräiset hudit",
  },
  gameList: "Pelit",
  lostTag: "hävitty",

  gameResults: (game, own, rival, theirs) => `Peli ${game}: ${own}. builtin:${rival}: ${theirs}.`,
  result: (won) => won ? "voitto" : "tappio",
  forPoints: (points) => counted(points, "piste", "pistettä"),
  withMisses: (misses) => counted(misses, "huti", "hutia"),
  livesLeft: (lives) => `${counted(lives, "elämä", "elämää")} jäljellä`,
  previous: "Edellinen",
  next: "Seuraava",
  moveOf: (move, moves) => `Siirto ${move}/${moves}`,
  theEnd: "Loppu",
  ending: (won) => won ? "Voitto" : "Tappio",
  moves: "Siirrot",
  columns: {
    search: ["Tilanne", "Sanoja", "Arvaus", "Parempi", "Menetys", "Syy"],
    estimate: ["Tilanne", "Osuvuus", "Arvaus", "Parempi", "Sen osuvuus", "Syy"],
  },
  hit: (isHit) => isHit ? "osuma" : "huti",
};
