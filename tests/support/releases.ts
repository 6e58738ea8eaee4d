// Compares what Gallows does now with what a release was recorded doing.
import { assert, assertEquals, assertObjectMatch } from "@std/assert";
import { parseArguments } from "../../lib/cli/arguments.ts";
import { HELP_OPTION, VERSION_OPTION } from "../../lib/cli/command.ts";
import { COMMANDS } from "./commands.ts";

const TIMED_FIELDS = ["startupMs", "totalMs", "maxMs", "answerMs"];

/** Blanks what differs from run to run: times, and the widths of their columns. */
function steady(text) {
  const rows = text.split("\n");
  const timed = rows[0].split(",").indexOf("answer_ms");
  const blanked = timed >= 0
    ? rows.map((row) => row.split(",").toSpliced(timed, 1).join())
    : rows.map((row) => row.replace(/ +(?:[\d.]+ [µm]?s|-)(?= )| time="[\d.]+"/g, ""));
  return blanked.join("\n").replace(/ +/g, " ");
}

/**
 * JSON may gain fields, Markdown may gain notes, and a JUnit case or a saved run's row may say whose
 * it is. All else stays as it was.
 */
export function assertKept(text, recorded, what) {
  if (recorded.startsWith("{")) {
    const untimed = (key, value) => TIMED_FIELDS.includes(key) ? typeof value : value;
    return assertObjectMatch(JSON.parse(text, untimed), JSON.parse(recorded, untimed), what);
  }
  // In 1.0 every class was "gallows". Since 1.1 only the dots have changed, for Jenkins.
  const classes = recorded.includes('classname="gallows"') ? / classname="[^"]*"/g : /$^/;
  const comparable = (text) =>
    steady(text).replace(classes, "").replaceAll("\u2024", ".")
      .replace("builtin:optimal (baseline.json)", "baseline.json").replace(
        /\n- .* from the leader[^]*/,
        "",
      );
  assertEquals(comparable(text), comparable(recorded), what);
}

/** Asserts that each recorded spelling of an option, by command, still means that option. */
export function assertSpellingsKept(spellings) {
  for (const [name, recorded] of Object.entries(spellings)) {
    const command = COMMANDS.find((command) => command.name === name);
    const syntax = { ...command, options: [...command.options, HELP_OPTION, VERSION_OPTION] };
    for (const [option, typed] of Object.entries(recorded)) {
      for (const spelling of typed.split(" ")) {
        assert(parseArguments([spelling, "1"], syntax).has(option), `${name} ${spelling}`);
      }
    }
  }
}
