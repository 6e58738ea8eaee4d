import { assert, assertEquals } from "@std/assert";
import { cleanText, lettersOf } from "../../../lib/features/game/logic/letters.ts";
import { newRound } from "../../../lib/features/game/logic/machine.ts";
import { warningsInGame } from "../../../lib/features/game/logic/notes.ts";
import { gameOf } from "../../../lib/features/game/logic/round.ts";
import { wholeWordOf } from "../../../lib/features/game/logic/setup.ts";
import { initialState } from "../../../lib/features/game/logic/state.ts";
import { boardView } from "../../../lib/features/game/logic/view.ts";
import { entryListOf, readList } from "../../../lib/lists/reading.ts";
import { after, setupOf } from "../../support/console_game.ts";
import { seeded } from "../../support/runs.ts";

/** The empty board of an entry, with its notes. */
function boardOf(line) {
  const setup = setupOf([line]);
  const state = after(["s"], setup);
  const { words, clue } = boardView(state.screen.round, state, setup);
  return [words.map((cells) => cells.map(({ text }) => text || "_").join("")).join(" "), clue];
}

const outcomeOf = (entry, typed) =>
  gameOf(after(["s", typed], setupOf([`${entry}\tclue`])).screen.round).outcome;

for (
  const [entry, board, right, notRight = []] of [
    ["le sapin (m.)", "__ _____ (m.)", ["le sapin", "le sapin (m.)"], ["sapin"]],
    ["le sapin m.", "__ _____ m.", ["le sapin"]],
    ["maison nf", "______ nf", ["maison"]],
    ["le chien m", "__ _____ m", ["le chien"]],
    ["yo vi", "__ __", ["yo vi"], ["yo"]],
    ["Vitamin M", "_______ _", ["vitamin m"], ["vitamin"]],
    ["mouillé(e)", "_______(e)", ["mouillé", "mouillée"]],
    ["un(e) ami(e)", "__(e) ___(e)", ["un ami", "une amie"]],
    ["colo(u)r", "____(u)_", ["color", "colour"]],
    ["(to) run", "(to) ___", ["run", "to run"]],
    ["sich (auf/über etw.) freuen", "____ (auf/über etw.) ______", ["sich freuen"]],
    ["go [went, gone]", "__ [went, gone]", ["go"]],
    ["die Katze, -n", "___ _____, -n", ["die Katze"]],
    ["die Katze -n", "___ _____ -n", ["die Katze"]],
    ["das Haus, ¨-er", "___ ____, ¨-er", ["das Haus"]],
    ["der Lehrer, -", "___ ______, -", ["der Lehrer"]],
    ["der Apfel, Ä-", "___ _____, Ä-", ["der Apfel"]],
    ["der Arzt, Ärzte", "___ ____, …", ["der Arzt"]],
    ["der Hund (die Hunde)", "___ ____ (die …)", ["der Hund"]],
    ["child (pl. children)", "_____ (pl. …)", ["child"]],
    ["cher (chère)", "____ (chère)", ["cher"]],
    ["heureux (heureuse)", "_______ (…)", ["heureux"]],
    ["spielen (hat gespielt)", "_______ (hat …)", ["spielen"]],
    ["el zumo (el jugo)", "__ ____ (el jugo)", ["el zumo"]],
    ["acteur (actrice)", "______ (actrice)", ["acteur"]],
    ["die Frau, en", "___ ____, en", ["die Frau"]],
    ["das Brot, -e", "___ ____, -e", ["das Brot"], ["das Brote", "die Brote"]],
    ["der Tisch, -e", "___ _____, -e", ["der Tisch"], ["der Tische", "die Tische"]],
    ["Kellnerin, -nen", "_________, -nen", ["Kellnerin"], ["Kellnerinen"]],
    ["auf/stehen", "___/______", ["aufstehen", "auf/stehen"], ["auf", "stehen"]],
    ["ein/eine", "___", ["ein", "eine"]],
    ["demander qc à qn", "________ qc _ qn", ["demander à", "demander qc à qn"]],
    ["день м.", "____ м.", ["день"]],
    ["sapin n.m.", "_____ n.m.", ["sapin"]],
    ["Tisch, der", "_____, der", ["Tisch"]],
    ["warten auf + Akk.", "______ ___ + Akk.", ["warten auf"]],
    ["Lehrer*in", "______*in", ["Lehrer", "Lehrerin"]],
    ["ager, agri m.", "____, agri m.", ["ager"]],
    ["bonus, -a, -um", "_____, -a, -um", ["bonus", "bona", "bonum"]],
    ["новый/-ая", "_____/-ая", ["новый", "новая"], ["новыйая"]],
    ["красивый, -ая, -ое", "________, -ая, -ое", ["красивая", "красивое"]],
    ["большой (-ая)", "_______ (-ая)", ["большая"]],
    ["nowy, -a", "____, -a", ["nowa"]],
    ["καλός, -ή, -ό", "_____, -ή, -ό", ["καλή", "καλό"]],
    ["alemán/a", "______/a", ["alemán", "alemana"], ["alemána"]],
    ["inglés/a", "______/a", ["inglesa"], ["inglésa"]],
    ["el profesor/a", "__ ________/a", ["el profesor", "la profesora"], ["la profesor"]],
    ["nouveau/-elle", "_______/-elle", ["nouvelle"]],
    ["blanc/-che", "_____/-che", ["blanche"]],
    ["petit,e", "_____,e", ["petit", "petite"]],
    ["étudiant·e", "________·e", ["étudiant", "étudiante"]],
    ["col·legi", "___·____", ["collegi"], ["col"]],
    ["heureux, heureuse", "_______", ["heureux", "heureuse"]],
    ["yes, please", "___, ______", ["yes please"], ["yes"]],
    ["begin, began, begun", "_____, _____, _____", ["begin began begun"], ["begin"]],
    ["jaloux/jalouse", "______", ["jaloux", "jalouse"]],
    ["jaloux / jalouse", "______", ["jaloux", "jalouse", "jaloux / jalouse"]],
    ["le chat (m.) / la chatte (f.)", "__ ____ (m.)", ["le chat", "la chatte"], ["le chatte"]],
    ["el niño/la niña", "__ ____", ["el niño", "la niña"], ["el la niña"]],
    ["la voiture/l'auto", "__ _______", ["la voiture", "l'auto"]],
    ["le/la professeur", "__ __________", ["le professeur", "la professeur"], ["le"]],
    ["der / die Angestellte", "___ ___________", ["die Angestellte"], ["der"]],
    ["to get on/off", "__ ___ __", ["to get on", "to get off"], ["off"]],
    ["get on/off", "___ __", ["get on", "get off"]],
    ["thank you/thanks", "_____ ___", ["thank you", "thanks"]],
    ["Guten Tag/Hallo", "_____ ___", ["guten tag", "hallo"]],
    ["mobile phone/cell phone", "______ _____", ["mobile phone", "cell phone"], ["cell"]],
    ["a lot of/lots of", "_ ___ __", ["a lot of", "lots of"]],
    ["a big/large house", "_ ___ _____", ["a big house", "a large house"], ["a big"]],
    ["ice cream/frozen dessert", "___ _____", ["ice cream", "frozen dessert"]],
    ["autumn (BE)/fall (AE)", "______ (BE)", ["autumn", "fall"]],
    ["chico/a", "_____/a", ["chico", "chica"], ["chicoa"]],
    ["der Lehrer/-in", "___ ______/-in", ["der Lehrer", "die Lehrerin"], [
      "die Lehrer",
      "der Lehrerin",
    ]],
    ["Lehrer/in", "______/in", ["Lehrerin"], ["in"]],
    ["acteur/trice", "______/trice", ["actrice"], ["trice"]],
    ["heureux(se)", "_______(se)", ["heureuse"], ["heureuxse"]],
    ["alto, -a", "____, -a", ["alto", "alta"]],
    ["rojo (-a)", "____ (-a)", ["rojo", "roja"]],
    ["sportif, -ive", "_______, -ive", ["sportive"]],
    ["inglés/esa", "______/esa", ["inglesa"]],
    ["to look after sb./sth.", "__ ____ _____ sb./sth.", ["to look after"]],
    ["jdm. helfen", "jdm. ______", ["helfen", "jdm. helfen"]],
    ["begin; start", "_____", ["begin", "start"]],
    ["der Arzt, die Ärztin", "___ ____", ["der Arzt", "die Ärztin"]],
    ["Ja, bitte.", "__, _____.", ["ja bitte"], ["ja"]],
    ["km/h", "__/_", ["km/h"], ["km"]],
    ["AC/DC", "__/__", ["ac/dc"], ["dc"]],
    ["Ein- und Ausgang", "___- ___ _______", ["ein und ausgang"]],
    ["(abc)", "(___)", ["abc"]],
    ["un nœud", "__ ____", ["un noeud", "UN NŒUD"]],
    ["un boeuf", "__ _____", ["un bœuf"]],
    ["ﬁn", "___", ["fin"]],
    ["ﻗﻤﺮ", "___", ["قمر"]],
  ]
) {
  Deno.test(`${entry} shows as ${board}`, () => {
    assertEquals(boardOf(`${entry}\tclue`)[0], board);
    for (const typed of right) assertEquals(outcomeOf(entry, typed), "won", typed);
    for (const typed of notRight) assert(outcomeOf(entry, typed) !== "won", typed);
  });
}

Deno.test("a translation in brackets is the clue, where there is no other", () => {
  assertEquals(boardOf("la cuchara (spoon)"), ["__ _______", "spoon"]);
  assertEquals(boardOf("el mar (m.) (sea)"), ["__ ___ (m.)", "sea"]);
  assertEquals(boardOf("el mar (m.)"), ["__ ___ (m.)", undefined]);
  assertEquals(boardOf("Haus (das)"), ["____ (das)", undefined]);
  assertEquals(boardOf("la vela (barco)\tsail"), ["__ ____ (barco)", "sail"]);
});

Deno.test("entries that differ only in their notes are both played", () => {
  const setup = setupOf(["tour (m.)", "tour (f.)"]);
  const state = after(["s", "tour", "", "tour"], setup);
  assertEquals(state.progress[0].played.toSorted(), [0, 1]);
});

Deno.test("any entry can be won by its letters, by what its board has, and as it is written", () => {
  const { pick } = seeded(23);
  const parts = [..."()[]/,;-. ¨é", "la ", "word", "in", " / ", " (m.)", ", -n", "(e)", "X"];
  for (let round = 0; round < 1500; round++) {
    const entry = cleanText(Array.from({ length: 6 }, () => pick(parts)).join(""));
    if (lettersOf(entry).length < 2) continue;
    const setup = setupOf([`${entry}\tclue`]);
    const [{ text, keys }] = setup.known;
    const solutions = [[...new Set(lettersOf(keys))], [entry]];
    for (const guesses of text.length > 1 ? [...solutions, [text]] : solutions) {
      const state = after(["s", ...guesses], setup);
      assertEquals(gameOf(state.screen.round).outcome, "won", entry);
      assertEquals(state.progress[0].played, [0], entry);
    }
  }
});

Deno.test("notes and alternatives are no cause for a warning, and other symbols still are", () => {
  const kindsFor = (rows) =>
    warningsInGame(entryListOf(readList(`word\tclue\n${rows}`, "a.tsv"), "a.tsv"))
      .map(({ kind }) => kind);
  assertEquals(kindsFor("mouillé(e)\twet\njaloux / jalouse\tjealous"), []);
  assertEquals(kindsFor("mouillé=x\twet\njaloux#2\tjealous"), ["symbols"]);
});

Deno.test("a round that 1.1 stored with its note as blanks still counts for its entry", () => {
  const setup = setupOf(["le chat\tcat", "le sapin (m.)\tfir"]);
  const word = wholeWordOf({ text: "le sapin (m.)", clue: "fir" }, "standard");
  const start = initialState();
  const round = newRound(word, { kind: "list", topic: 0 }, start.settings);
  const state = after([..."lesapinm"], setup, { ...start, screen: { name: "playing", round } });
  assertEquals(state.progress[0].played, [1]);
});
