// Compares what Gallows does now with what a release was recorded doing. Only what the docs promise
// is compared: exit codes, the protocol, the summary line, and the data in exported files. Reports
// for people may be reworded.
import { assertEquals, assertObjectMatch } from "@std/assert";
import { parse } from "@std/csv/parse";
import { WINDOWS } from "./gallows.ts";

const REPORTING_COMMANDS = ["compare", "inspect", "par", "results", "review", "split"];

/**
 * Times differ from run to run. Skill's interval was too narrow on short runs, and has been
 * corrected.
 */
const UNPROMISED_FIELDS = ["times", "answerMs"];
const UNPROMISED_COLUMNS = ["answer_ms", "skill_low", "skill_high"];

function assertJsonKept(text, recorded, what) {
  const promised = JSON.parse(recorded, (key, value) => {
    if (key === "skill") delete value?.interval;
    return UNPROMISED_FIELDS.includes(key) ? undefined : value;
  });
  assertObjectMatch(JSON.parse(text), promised, what);
}

function assertCsvKept(text, recorded, what) {
  const [rows, recordedRows] = [text, recorded].map((csv) => parse(csv, { skipFirstRow: true }));
  for (const row of recordedRows) for (const column of UNPROMISED_COLUMNS) delete row[column];
  assertObjectMatch({ rows }, { rows: recordedRows }, what);
  assertEquals(rows.length, recordedRows.length, what);
}

/** The counts of a JUnit report, and the names of its cases. */
function junitDataOf(xml) {
  return xml.match(/ (?:tests|failures|errors|skipped)="\d+"|(?<=<testcase [^>]*?)\bname="[^"]*"/g);
}

function assertKept(text, recorded, name) {
  if (recorded.startsWith("{")) assertJsonKept(text, recorded, name);
  else if (name.endsWith(".csv")) assertCsvKept(text, recorded, name);
  else if (name.endsWith(".xml")) assertEquals(junitDataOf(text), junitDataOf(recorded), name);
  else if (!name.endsWith(".md")) assertEquals(text, recorded, name);
}

/** Runs a recorded command in a sandbox that holds its inputs, and compares what it gives. */
export async function assertCommandKept(box, { command, input = "", code, stdout, files }) {
  const [args, before] = [command.split(" "), box.files()];
  const result = await box.run(args, { input });
  assertEquals(result.code, code, result.stderr);
  if (!REPORTING_COMMANDS.includes(args[0])) assertKept(result.stdout, stdout, "stdout");
  const onDisk = (name) => WINDOWS ? name.replace(":", "_") : name;
  assertEquals(box.files(), [...before, ...Object.keys(files).map(onDisk)].sort());
  for (const [name, text] of Object.entries(files)) assertKept(box.read(onDisk(name)), text, name);
}
