import type { PlaygroundTexts } from "./en.ts";

/** The playground in Finnish. */
export const playgroundFi: PlaygroundTexts = {
  title: "Gallows-koodipaja",
  language: "Kieli",
  needsScript: "Koodipaja tarvitsee JavaScriptin.",
  leaderboard: "Tulostaulu",
  game: "Pelaa itse",
  credits: "Lisenssit",
  loading: "Ladataan…",
  unreachable: "Palvelimeen ei saada yhteyttä. Tarkista verkko ja yritä uudelleen.",
  retry: "Yritä uudelleen",
  turnedOff: "Järjestäjä on poistanut koodipajan käytöstä tässä kilpailussa. Osallistu lapussasi " +
    "olevalla komennolla, joka alkaa ”gallows connect”.",

  task: ({ lives, lettersOnly }) =>
    "Kirjoita funktio, joka pelaa hirsipuuta. Se palauttaa joka vuorolla " +
    `${lettersOnly ? "yhden kirjaimen" : "kirjaimen tai koko sanan"}, ` +
    `ja ${lives}. huti häviää sanan.`,
  scorings: {
    points: "Mitä vähemmän arvauksia, sitä enemmän pisteitä.",
    wins: "Pistemäärä on voittojen määrä tuhannessa pelissä.",
    misses: "Jokainen huti laskee pistemäärää.",
  },
  unseen: "Arvattavat sanat eivät ole listassa, jonka se saa.",
  noList: "Se ei saa sanalistaa. Harjoittelet pelin sanoilla.",
  argumentsTitle: "Mitä funktiosi saa",
  argumentMeanings: {
    board: "sana tähän asti, piste jokaisen piilossa olevan kirjaimen kohdalla: .a..a",
    tried: "tämän pelin arvaustesi joukko",
    candidates: "listan sanat, jotka yhä sopivat tilanteeseen ja huteihisi",
    words: "koko sanalista",
  },

  code: "Ratkaisijasi koodi",
  codeLanguage: "Ohjelmointikieli",
  editorKeys: "Ctrl+Enter suorittaa. Esc ja sitten Tab poistuu editorista.",
  run: "Suorita",
  stop: "Pysäytä",
  tryWord: "Kokeile sanaa",
  word: "Kokeiltava sana",
  anyWord: "mikä vain",
  notAWord: "Kirjoita yksi sana ilman välejä ja pisteitä, tai jätä kenttä tyhjäksi.",
  notListed: (word) => `”${word}” ei ole listassa, joten se ei voi olla arvattava sana.`,
  count: "Sanoja",
  seed: "Siemen",
  badNumbers: (most) => `Valitse 1–${most} sanaa ja siemeneksi kokonaisluku.`,
  open: "Avaa…",
  download: "Lataa",
  starter: "Pohja",
  notSaved: "Tämä selain ei tallenna koodiasi. Lataa se ennen kuin poistut.",
  files: {
    kind: (name) => `${name} ei ole Pythonia eikä JavaScriptiä. Valitse .py- tai .js-tiedosto.`,
    size: (name) => `${name} on yli 200 kt eli liian suuri koodipajaan.`,
    encoding: (name) =>
      `${name} ei ole UTF-8-tekstiä. Tallenna se UTF-8-muodossa ja avaa uudelleen.`,
  },
  sameGames: "Ladattu tiedosto pelaa samat pelit komennolla:",
  needsLists: "Pidä sanat samassa kansiossa:",
  downloadFile: (name) => `Lataa ${name}`,

  activities: {
    python: "Ladataan Pythonia…",
    starting: "Ratkaisijasi käynnistyy…",
    reviewing: "Arvioidaan pelejä…",
    trial: "Ratkaisijaasi kokeillaan muutamalla harjoitussanalla…",
  },
  played: (done, total) => `Pelattu ${done}/${total}`,
  slowStart: "Ensimmäinen arvaus kestää kauan. Jos koodi on jumissa silmukassa, paina Pysäytä.",
  stopped: "Pysäytetty.",
  noPython: "Python ei käynnistynyt. Yritä uudelleen, tai valitse JavaScript, jos selain on vanha.",
  crashed: "Tämä ei onnistunut. Koodisi on tallessa, joten lataa sivu uudelleen.",

  line: (line) => `Rivi ${line}`,
  codeErrors: {
    syntax: "Tämä ei ole kelvollista koodia. Puuttuuko sulje, kaksoispiste tai lainausmerkki?",
    indentation: "Sisennys on väärin. Saman lohkon rivien pitää alkaa samasta kohdasta.",
    name: "Tällä nimellä ei ole vielä arvoa. Onko se kirjoitettu oikein ja asetettu ennen käyttöä?",
    type: "Arvo ei ole sen tyyppinen kuin tässä tarvitaan. Tulosta se, niin näet, mikä se on.",
    index: "Tuossa kohdassa ei ole alkiota. Lista tai teksti on lyhyempi tai tyhjä.",
    key: "Tuota avainta ei ole. Tarkista se ensin, tai anna sille alkuarvo.",
    value: "Tämä arvo ei kelpaa tähän. Syynä on usein tyhjä lista.",
    attribute: "Tällä arvolla ei ole mitään tuon nimistä. Tarkista kirjoitusasu ja arvo.",
    division: "Tässä jaetaan nollalla. Onko jokin lista tyhjä?",
    recursion: "Funktio kutsuu itseään loputtomasti.",
    memory: "Muisti loppui. Etsi silmukka, joka kasvattaa jotakin loputtomasti.",
    import: "Tuota ei voi tuoda täällä. Käytössä on vain se, mikä tulee kielen mukana.",
    input: "Ratkaisija ei voi kysyä syötettä. Pelitilanne tulee argumenttina.",
    exit: "Koodi lopetti ohjelman. Palauta sen sijaan arvaus.",
    misfit: "Tarkista funktioiden määrittelyt: niiden nimet ja argumenttien nimet.",
    noGuess: "Funktion pitää palauttaa kirjain tai sana return-lauseella. Tulostaminen ei riitä.",
    timeout: "Koodi ei vastannut ajoissa. Etsi silmukka, joka ei pääty tai täyttää muistin.",
    other: "Koodi pysähtyi virheeseen.",
  },
  where: (word, board) => `Tilanne oli ${board}${word ? ` ja sana ”${word}”` : ""}.`,
  details: "Koko ilmoitus",
  printed: "Tuloste",
  printedTooMuch: "… Loput on jätetty pois. ”Kokeile sanaa” näyttää yhden pelin tulosteen.",

  score: "Pisteet",
  skill: "Taito",
  skillMeaning: "pisteet ilman tuuria",
  won: (won, games) => `voittoja ${won}/${games}`,
  sinceLast: (change) => `${change} edellisestä ajosta`,
  ladder: "Valmiiden ratkaisijoiden rinnalla, samoilla sanoilla",
  you: "sinun ratkaisijasi",
  beats: (names) =>
    `Ratkaisijasi voittaa näillä sanoilla: ${new Intl.ListFormat("fi").format(names)}.`,
  cost: (score) => `Tämä maksoi noin ${score} ${score === 1 ? "pisteen" : "pistettä"}.`,
  example: (board, guess, better) =>
    `Tilanteessa ${board} arvasit ${guess}. Parempi olisi ollut ${better}.`,
  watch: (word) => `Kokeile sanaa ”${word}”`,
  review: "Koko arvio",

  arguments: "Funktiosi sai",
  guessed: (guess, hit) => `${guess} on ${hit ? "osuma" : "huti"}`,
  repeated: (guess) => `${guess} näkyy jo. 32. toisto häviää pelin`,
  ending: (word, won, misses) =>
    `”${word}”: ${won ? "voitto" : "tappio"}, ${misses} ${misses === 1 ? "huti" : "hutia"}.`,

  steps: "Askeleet",
  stepTexts: {
    order: [
      "Arvaa hyvässä järjestyksessä",
      "Jotkin kirjaimet ovat paljon yleisempiä kuin toiset. Kokeile ennen muita aakkosia näitä:",
    ],
    count: [
      "Laske kirjaimet",
      "Arvaa se kokeilematon kirjain, joka on useimmassa oikean pituisessa sanassa. Jos " +
      "sellaista ei ole, laske kaikista sanoista.",
    ],
    filter: [
      "Pidä vain sopivat sanat",
      "Jokainen osuma ja huti sulkee sanoja pois. Laske vain jäljellä olevista ehdokkaista, " +
      "tai kaikista sanoista, jos ehdokkaita ei ole.",
    ],
    name: [
      "Arvaa koko sana",
      "Jokainen arvaus maksaa pisteen. Kun ehdokkaita on enää yksi, palauta koko sana.",
    ],
    split: [
      "Kysy paras kysymys",
      "Kirjain jakaa ehdokkaat ryhmiin sen mukaan, missä se näkyisi. Arvaa eniten ryhmiä " +
      "tekevistä kirjaimista yleisin. Kun ehdokkaita on enää kaksi, arvaa niistä ensimmäinen.",
    ],
    neighbours: [
      "Katso naapureita",
      "Laske jokaiselle aukolle, mitkä kokeilemattomat kirjaimet ovat listan sanoissa samojen " +
      "kahden naapurin välissä. Sanan reunakin on naapuri, ja aukko sopii mihin vain. Muuta " +
      "kunkin aukon määrät prosenteiksi, laske ne yhteen ja arvaa paras kirjain.",
    ],
  },
  tieRule: "Tasatilanteessa aakkosjärjestys ratkaisee.",
  target: (score) => `Tavoite ${score}`,
  reached: "Saavutettu",
  currentStep: "Nykyinen askeleesi",
  runFirst: "Paina Suorita, niin näet, mitkä askeleet koodisi on saavuttanut.",
  allReached: "Olet saavuttanut kaikki askeleet. Arvio näyttää, mitä voi vielä parantaa.",
  fromScratch: "Aloita aakkosista",

  runs: "Viimeisimmät ajosi",
  noRuns: "Jokainen ajo näkyy tässä koodeineen, jotta voit palata siihen.",
  notRun: "ei pisteitä",
  otherWords: "eri sanat",
  inEditor: "editorissa",
  restore: "Palaa tähän",

  signIn: "Kirjaudu",
  token: "Tunnuksesi",
  tokenHelp: "Se on lapussa, jonka sait järjestäjältä.",
  badToken: "Tunnusta ei tunneta. Tarkista se lapustasi.",
  signOut: "Kirjaudu ulos",
  areYou: (player) => `${player} on yhä kirjautuneena tällä koneella. Oletko se sinä?`,
  continueAs: (player) => `Kyllä, olen ${player}`,
  signOutOther: (player) => `En, kirjaa ${player} ulos`,
  enter: "Osallistu kilpailuun",
  yourName: "Nimesi tulostaululla",
  attemptsLeft: (left) =>
    left === null
      ? "Voit osallistua niin monta kertaa kuin haluat."
      : `Sinulla on ${left} ${left === 1 ? "yritys" : "yritystä"} jäljellä. Tämä käyttää yhden.`,
  entryTerms: (games) =>
    `Editorin koodi pelaa palvelimella ${games === 1 ? "yhden sanan" : `${games} sanaa`}. Pidä ` +
    "sivu auki loppuun asti. Jos koodi ei läpäise lyhyttä koetta sitä ennen, yritystä ei kulu.",
  entryBlockers: {
    organiser: "Järjestäjä on sulkenut kilpailun. Voit yhä harjoitella.",
    deadline: "Määräaika on päättynyt. Voit yhä harjoitella.",
    noAttempts: "Sinulla ei ole yrityksiä jäljellä. Voit yhä harjoitella.",
    reserved:
      "Toinen välilehti tai ohjelma on varannut viimeisen yrityksesi, mutta ei ole aloittanut " +
      "sitä. Sulje se, tai yritä hetken päästä uudelleen.",
    busy: "Palvelin ei juuri nyt voi ottaa lisää pelaajia. Yritä hetken päästä uudelleen.",
  },
  confirm: "Osallistu nyt",
  cancel: "Ei vielä",
  noAttemptUsed: "Yritystä ei kulunut.",
  attemptUsed: "Yritys oli jo alkanut, joten se on käytetty.",
  attemptGivenBack: "Sait yrityksen takaisin, joten voit käyttää sen uudelleen.",
  attemptUnknown: "Palvelimelta kysytään, lasketaanko tämä yritys…",
  silent: "Palvelin ei vastaa. Tarkista verkko. Sivu odottaa vielä hetken.",
  contestChanged: "Kilpailun säännöt ovat muuttuneet. Lataa sivu uudelleen.",
  connectionLost: "Yhteys palvelimeen epäonnistui.",
  serverSaid: "Palvelin lopetti ajon:",
  inContest: "Kilpailuyritys",
  reallyStop: "Keskeytetäänkö yrityksesi?",
  stopWarning: "Yritys kuluu, vaikka se jää kesken.",
  goOn: "Jatka pelaamista",
  entered: "Pisteesi kilpailussa",
  enteredSkill: "Taitosi kilpailussa",
  judging: "Palvelin laskee sitä…",
  rankedBy: (figure) => `Tulostaululla näkyy ${figure}, joka on toisesta yrityksestäsi.`,
  seeRank: "Tulostaulu näyttää, mikä lasketaan",
};
