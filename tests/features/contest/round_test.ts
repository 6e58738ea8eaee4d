import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { CLASSIC_RULES } from "../../../lib/core/rules.ts";
import { noSkill } from "../../../lib/core/run/statistics.ts";
import { makeStandingsHtml } from "../../../lib/features/contest/pages/standings/page.tsx";
import { summarise } from "../../../lib/features/contest/round/attempt_summary.ts";
import { Round } from "../../../lib/features/contest/round/round.ts";
import {
  defaultSettings,
  sameSetup,
  setupKey,
  setupOf,
  weaknessesOf,
} from "../../../lib/features/contest/round/settings.ts";
import { makeGradebook } from "../../../lib/features/contest/views/standings_table.ts";
import { networkAddresses } from "../../../lib/platform/net/http_listener.ts";
import { PLAIN_CSV } from "../../../lib/text/csv.ts";
import { CRASH, NASTY, runOf, seeded, winWith } from "../../support/runs.ts";

const SETTINGS = defaultSettings(setupOf(runOf([winWith(0)])), null);

/** An attempt that scores 15000 − 1000 × misses. */
function attempt(record, player, misses, skill?) {
  const judged = {
    ...noSkill(""),
    skill: { mean: skill, interval: null },
    plausibilityOnly: false,
  };
  const summary = summarise(record, runOf([winWith(misses)], { player }));
  return { ...summary, judgement: skill === undefined ? null : judged };
}

function roundOf(changes, attempts) {
  const round = new Round({ ...SETTINGS, ...changes });
  for (const attempt of attempts) round.put(attempt);
  return round;
}

const table = (round) =>
  round.standings().map(({ player, result }) => `${result?.rank} ${player} ${result?.figure}`);

Deno.test("each ranking takes its own run of a player's", () => {
  const quit = summarise("5", runOf([], { player: "a", words: ["talo"], fault: CRASH }));
  const attempts = [
    attempt("1", "a", 0, 11_000),
    attempt("2", "a", 2, 12_999.6),
    attempt("3", "b", 1, 12_000),
    attempt("4", "a", 3, 10_000),
    quit,
  ];
  assertEquals(["best", "last", "skill"].map((ranking) => table(roundOf({ ranking }, attempts))), [
    ["1 a 15000", "2 b 14000"],
    ["1 b 14000", "2 a 12000"],
    ["1 a 13000", "2 b 12000"],
  ]);
});

Deno.test("by skill, a run is not ranked until its skill is known", () => {
  const round = roundOf({ ranking: "skill" }, [attempt("1", "a", 0)]);
  const seen = () => round.standings().map(({ state, result }) => [state, result?.figure]);
  assertEquals(seen(), [["judging", undefined]]);
  round.setJudgement("1", { ...noSkill("it was not asked for"), plausibilityOnly: true });
  assertEquals(seen(), [["judging", undefined]]);
  round.setJudgement("1", attempt("1", "a", 0, 7).judgement);
  assertEquals(seen(), [["finished", 7]]);
});

Deno.test("the table does not depend on the order in which runs finish or are read", () => {
  const { below, pick, random } = seeded(2);
  for (let trial = 0; trial < 100; trial++) {
    const ranking = pick(["best", "last", "skill"]);
    const attempts = Array.from(
      { length: 20 },
      (_, at) => attempt(String(100 + at), pick([..."abcdefgh"]), below(3), below(3)),
    );
    const shuffled = random.sample(attempts, attempts.length);
    assertEquals(table(roundOf({ ranking }, shuffled)), table(roundOf({ ranking }, attempts)));
  }
  const tied = [attempt("2", "a", 1), attempt("1", "b", 1), attempt("3", "c", 2)];
  assertEquals(table(roundOf({}, tied)), ["1 b 14000", "1 a 14000", "3 c 13000"]);
});

Deno.test("a deadline holds unless entry was reopened after it", () => {
  for (
    const [actions, before, after] of [
      [[], null, "deadline"],
      [[["close", 10]], "organiser", "organiser"],
      [[["close", 10], ["reopen", 20]], null, "deadline"],
      [[["reopen", 110]], null, null],
      [[["reopen", 110], ["close", 120]], "organiser", "organiser"],
    ]
  ) {
    const round = roundOf({ deadline: { typed: "", time: 100 } }, []);
    for (const [kind, time] of actions) round.apply({ kind, time });
    assertEquals([round.closureAt(99), round.closureAt(100)], [before, after]);
  }
});

Deno.test("two setups have one key just when their runs may share a table", () => {
  const { list, rules } = SETTINGS.terms;
  const setups = [
    {},
    { list: { ...list, name: "renamed.txt" } },
    { list: { ...list, sha256: "cd".repeat(32) } },
    { dictionary: { ...list, secrets: 0, holdout: null } },
    ...Object.entries(CLASSIC_RULES).map(([key, value]) => ({ rules: { ...rules, [key]: value } })),
    { skipDictionary: true },
    { seed: null },
    { words: ["talo", "talo"] },
  ].map((changes) => setupOf(runOf([winWith(0)], changes)));
  for (const a of setups) {
    for (const b of setups) assertEquals(setupKey(a) === setupKey(b), sameSetup(a, b));
  }
});

Deno.test("a seed that a student would try gets a warning", () => {
  const warns = (seed) => weaknessesOf({ ...SETTINGS, seed }).join().includes("easy to guess");
  const weak = "1 -1 7204918 20300517 123456789012 777777777777 121212121212 500000000000";
  assertEquals(weak.split(" ").filter((seed) => !warns(seed)), []);
  assertEquals([null, "608127345990213874"].filter(warns), []);
});

Deno.test("a name or a class list's cell stays text in the gradebook and on the page", async () => {
  const classList = { columns: ["Score"], players: [{ name: NASTY, details: ["=A1"] }] };
  const round = roundOf({ classList }, [attempt("1", NASTY, 0)]);
  assertMatch(makeGradebook(round, PLAIN_CSV), /^name,Score \(class list\),.*\r\n"'=1\+1.*,'=A1,/);
  assertMatch(await makeStandingsHtml(round), /&lt;script>&amp;/);
  assertNotMatch(await makeStandingsHtml(round), /<script|=A1|\u202e/);
});

Deno.test("the classroom's address comes before a container's, and loopback never", () => {
  const adapters = [
    ["lo", "127.0.0.1"],
    ["docker0", "172.17.0.1"],
    ["vEthernet (WSL)", "172.20.0.1"],
    ["eth0", "169.254.3.4"],
    ["wlan0", "fe80::1"],
    ["wlan0", "192.168.1.20"],
  ].map(([name, address]) => ({ name, address, family: address.includes(":") ? "IPv6" : "IPv4" }));
  assertEquals(networkAddresses(adapters), ["192.168.1.20", "172.17.0.1", "172.20.0.1"]);
});
