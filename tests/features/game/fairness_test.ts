import {
  assert,
  assertEquals,
  assertGreater,
  assertMatch,
  assertNotMatch,
  assertObjectMatch,
} from "@std/assert";
import { replay } from "../../../lib/features/game/guessing/perfect.ts";
import {
  act,
  actInRound,
  moveFriends,
  newRound,
} from "../../../lib/features/game/logic/machine.ts";
import { countPlayed } from "../../../lib/features/game/logic/progress.ts";
import { resultOf } from "../../../lib/features/game/logic/result.ts";
import { gameOf, keyboardOf } from "../../../lib/features/game/logic/round.ts";
import { makeSetup } from "../../../lib/features/game/logic/setup.ts";
import { initialState } from "../../../lib/features/game/logic/state.ts";
import { builtInTopics } from "../../../lib/features/game/store.ts";
import { CATALOGUES } from "../../../lib/features/game/texts/languages.ts";
import { after, screenAfter, screenOf, setupOf } from "../../support/console_game.ts";

const roundAfter = (lines, setup, settings = {}) =>
  after(["1", ...lines], setup, initialState(settings)).screen.round;

Deno.test("a solution that lacks only its accents costs nothing, and says why", () => {
  for (
    const [entry, typed] of [
      ["l'école", "l'ecole"],
      ["el ratón", "el raton"],
      ["élève", "èlève"],
      ["Bär", "Baer"],
      ["Straße", "Strasse"],
      ["ёж", "еж"],
      ["gâté / gâtée", "gatee"],
    ]
  ) {
    const setup = setupOf([entry], "en");
    const state = after(["1", typed], setup);
    assertEquals([state.screen.round.guesses, state.notice.kind], [[], "nearly"], entry);
    assertMatch(screenOf(state, setup), /\nNearly! Check the accents/);
    const { round } = after([entry], setup, state).screen;
    assertObjectMatch(resultOf(round), { mastery: "known", wrongSolutions: [typed] });
  }
  assertEquals(gameOf(roundAfter(["мои"], setupOf(["мой"]))).outcome, "lost");
});

Deno.test("lenient accents let e find é and е find ё, and a screen says which rule holds", () => {
  const lenient = { accents: "lenient" };
  for (const [entry, guesses] of [["Été", [..."et"]], ["ёж", [..."еж"]], ["Bär", ["baer"]]]) {
    const setup = setupOf([entry]);
    const state = after(["1", ...guesses], setup, initialState(lenient));
    assertEquals([resultOf(state.screen.round).mastery, state.progress[0].played], ["known", [0]]);
  }
  const setup = setupOf(["été"], "en");
  assertEquals(keyboardOf(roundAfter([], setup, lenient), setup).includes("é"), false);
  assertEquals(gameOf(roundAfter(["e"], setup)).misses, 1);
  assertMatch(screenAfter(["1"], setup), /e does not find é/);
  assertMatch(screenAfter(["s", "n", "q", "p"], setup), /e also finds é/);
  assertNotMatch(screenAfter(["1"], setupOf(["summer"], "en")), /Accents/);
});

Deno.test("hints alone win every built-in word without a miss, and leave it shaky", () => {
  const setup = makeSetup(CATALOGUES.en, builtInTopics("en"), 1n);
  for (const word of setup.known) {
    let round = newRound(word, { kind: "list", topic: 0 }, { attempts: 0, showClues: true });
    while (!gameOf(round).outcome) {
      const hinted = actInRound(round, { type: "hint" }, setup);
      ({ round } = actInRound(hinted.round, { type: "guess", text: hinted.notice.letter }, setup));
    }
    assertEquals(resultOf(round).mastery, "shaky", word.text);
  }
  const evil = after(["1", "?"], setup, initialState({ level: "evil" }));
  assertMatch(evil.notice.text, /only a guess/);
});

Deno.test("evil opens on another word each time, and its replay ends on the answer", () => {
  const setup = makeSetup(CATALOGUES.en, builtInTopics("en"), 3n);
  let state = initialState({ level: "evil", topic: 1, attempts: 25 });
  const openings = [];
  for (let turn = 0; turn < 16; turn++) {
    state = act(state, { type: "start" }, setup);
    openings.push(state.screen.round.word.text);
    for (const text of "etaoinshrdlucmfwypvbgkqjxz") {
      state = act(state, { type: "guess", text }, setup);
    }
    assertEquals(replay(state.screen.round, setup).round.word, state.screen.round.word);
  }
  assert(openings.every((word, at) => word !== openings[at - 1]), openings.join());
  assertGreater(new Set(openings).size, 11);
});

Deno.test("the perfect guesser shows only after a miss, where it had to choose too", () => {
  const shows = (words, lines) =>
    /perfect guesser[^]*Its guesses: /.test(screenAfter(["1", ...lines], setupOf(words, "en")));
  const alike = ["bat", "cat", "hat", "mat", "rat"];
  assertEquals(shows(alike, ["xxx"]), true);
  assertEquals(shows(alike, [roundAfter([], setupOf(alike, "en")).word.text]), false);
  assertEquals(shows(["bat", "dog", "horse"], ["xxx", "xxxxx"]), false);
});

Deno.test("a word is known, shaky or missed, and its mistakes are kept", () => {
  const result = (...lines) => resultOf(roundAfter(lines, setupOf(["Hund"])));
  assertEquals(result("x", "y", "hund").mastery, "known");
  assertEquals(result("x", "y", "z", "hund").mastery, "shaky");
  assertEquals(result("?", "hund").mastery, "shaky");
  assertEquals(result("x", "h", "t", "Hunt"), {
    mastery: "missed",
    hinted: false,
    wrongLetters: ["x", "t"],
    wrongSolutions: ["Hunt"],
  });
});

/** Plays the round that is on by these lines, of which "solve" stands for its word. */
function playing(setup, settings = {}) {
  const game = { state: after(["1"], setup, initialState(settings)), words: [] };
  game.play = (...lines) => {
    const { text } = game.state.screen.round.word;
    game.words.push(text);
    game.state = after(lines.map((line) => line === "solve" ? text : line), setup, game.state);
    return screenOf(game.state, setup);
  };
  return game;
}

Deno.test("the shaky and missed words are practised, and counted from one", () => {
  const game = playing(setupOf(["aa", "bb", "cc", "dd"], "en"));
  game.play("solve", "");
  game.play("zz", "");
  game.play("solve", "");
  const [, missed] = game.words;
  const end = game.play("?", "solve");
  assertMatch(
    end,
    new RegExp(`2 known, 1 shaky, 1 missed\nMissed: ${missed}\nShaky: ${game.words[3]}`),
  );
  assertMatch(game.play("m"), /Word 1 of 2/);
  assertEquals(countPlayed(game.state.progress[0]), 4);
  assertMatch(game.play("solve", ""), /Word 2 of 2/);
  assertMatch(game.play("solve"), /4 known, 0 shaky, 0 missed/);
  assertMatch(game.play(""), /Word 1 of 4/);
  assertEquals(countPlayed(game.state.progress[0]), 0);
});

Deno.test("a count plays so many words, and then the next so many", () => {
  const game = playing(setupOf(["aa", "bb", "cc", "dd", "ee", "ff"], "en"), { count: 3 });
  for (let set = 0; set < 2; set++) {
    assertMatch(game.play("solve", ""), /Word 2 of 3/);
    game.play("solve", "");
    assertMatch(game.play("solve"), /You solved 3 of 3/);
    game.state = after([""], setupOf(["aa", "bb", "cc", "dd", "ee", "ff"], "en"), game.state);
  }
  assertEquals(new Set(game.words).size, 6);
});

Deno.test("locked settings stay, whatever asks to change them", () => {
  const setup = setupOf(["été\t\tA"], "en");
  const locked = initialState({ attempts: 3, locked: true });
  for (const key of "alcn") assertMatch(after(["s", key], setup, locked).notice.text, /teacher/);
  const settings = { attempts: 25, level: "easy", showClues: false, accents: "lenient", topic: 1 };
  const chosen = act(locked, { type: "choose", settings }, setup);
  assertEquals(chosen.settings, { ...locked.settings, topic: 1 });
});

Deno.test("a word that is played among all words is played in its topic too", () => {
  const game = playing(setupOf(["aa\t\tA", "ab\t\tA", "bb\t\tB"]));
  for (let turn = 0; turn < 3; turn++) game.play("solve", turn < 2 ? "" : ":q");
  assertEquals([0, 1, 2].map((topic) => game.state.progress[topic].played.length), [3, 2, 1]);
});

Deno.test("a round that is left resumes, also after a friend's word, which resumes too", () => {
  const setup = setupOf(["haus", "maus"]);
  const begun = after(["1", "x", "a"], setup);
  assertEquals(after([":q", "1"], setup, begun).screen.round, begun.screen.round);
  const link = { type: "startFriend", entry: { text: "Tür (f.)" } };
  const friend = after(["t"], setup, act(begun, link, setup));
  assertEquals(gameOf(friend.screen.round).pattern, "t.. (.\u2024)");
  const back = after([":q", "1"], setup, friend);
  assertEquals([back.screen.round, back.progress], [begun.screen.round, {}]);
  assertEquals(act(back, link, setup).screen.round, friend.screen.round);
});

Deno.test("a hint shows until its letter is guessed, also after the round was left", () => {
  const setup = setupOf(["aab"], "en");
  assertMatch(screenAfter(["1", "?", "x", ":q", "1"], setup), /Hint: Try "a"/);
  assertNotMatch(screenAfter(["1", "?", "a"], setup), /Hint:/);
});

Deno.test("a friend's word counts once, and moves with the player to another list", () => {
  const [english, german] = [setupOf(["house", "mouse"], "en"), setupOf(["haus", "maus"])];
  const link = { type: "startFriend", entry: { text: "Tür" } };
  const [begun, other] = [after(["1", "x"], english), after(["1", "y"], german)];
  const friend = after(["t"], english, act(begun, link, english));
  const [left, entered] = moveFriends(friend, other);
  assertEquals([left.screen.name, entered.screen], ["main", friend.screen]);
  assertEquals(after(["1"], english, left).screen, begun.screen);
  assertEquals(after([":q", "1"], german, entered).screen, other.screen);
  const [without, withPaused] = moveFriends(after([":q"], english, friend), other);
  assertEquals([without.paused.length, withPaused.screen], [1, other.screen]);
  assertEquals(act(withPaused, { type: "resumeFriend" }, german).screen, friend.screen);

  const won = after(["tür"], german, entered);
  const again = after(["tür"], german, act(won, link, german));
  assertEquals([won.tally, again.tally], [{ won: 1, lost: 0, streak: 1 }, won.tally]);
  assertMatch(screenOf(again, german), /hattest du schon/);
});
