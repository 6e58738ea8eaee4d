import { escape } from "@std/html/entities";
import { unusualTerms } from "../../../core/run/planning.ts";
import { type Run, totalsOf } from "../../../core/run/run.ts";
import {
  describeIncompleteRun,
  describeRunScore,
  makeSummaryLine,
} from "../../../core/run/summary.ts";
import { secretsName } from "../../../core/run/terms.ts";
import { printable } from "../../../text/text.ts";
import type { GateResult } from "../gates.ts";

interface TestCase {
  name: string;
  /** The element inside the test case. A passing case has only `system-out`. */
  element: "system-out" | "failure" | "error" | "skipped";
  lines: string[];
}

const ONE_DOT_LEADER = "\u2024";
const GATE_ELEMENTS = { passed: "system-out", failed: "failure", skipped: "skipped" } as const;

/** XML cannot hold most control characters, even escaped. */
function xml(text: string): string {
  return escape(printable(text));
}

function makeTestCase({ name, element, lines }: TestCase, className: string): string {
  const message = element === "system-out" ? "" : ` message="${xml(lines[0])}"`;
  return `    <testcase classname="${xml(className)}" name="${xml(name)}">\n` +
    `      <${element}${message}>${lines.map(xml).join("\n")}</${element}>\n` +
    "    </testcase>\n";
}

/**
 * A class name that identifies the solver and its terms, and is stable between commits. It must be
 * unique, since GitLab shows only one of the cases with the same class and name. Jenkins treats
 * everything before the last dot as a package, so other dots are replaced with a lookalike.
 */
function classNameOf(run: Run): string {
  const command = run.command.join(" ");
  const solver = ["", run.player].includes(command) ? run.player : `${run.player} (${command})`;
  const name = [`${solver} on ${secretsName(run)}`, ...unusualTerms(run)].join(", ");
  return `gallows.${name.replaceAll(".", ONE_DOT_LEADER)}`;
}

/** A JUnit report: one test case for finishing the run, and one for each gate. */
export function makeJunit(run: Run, gates: readonly GateResult[]): string {
  const shortfall = describeIncompleteRun(run);
  const inWords = describeRunScore(run);
  const cases: TestCase[] = [
    {
      name: "finishes the run",
      element: !shortfall ? "system-out" : run.fault ? "failure" : "error",
      lines: [
        ...(shortfall?.split("\n") ?? []),
        makeSummaryLine(totalsOf(run)),
        ...inWords ? [inWords] : [],
      ],
    },
    ...gates.map(({ name, status, reason, details }) => ({
      name,
      element: GATE_ELEMENTS[status],
      lines: [reason, ...details],
    })),
  ];
  const count = (kind: TestCase["element"]): number =>
    cases.filter(({ element }) => element === kind).length;
  const counts = `tests="${cases.length}" failures="${count("failure")}" ` +
    `errors="${count("error")}"`;
  const seconds = ((run.times.startupMs + run.times.totalMs) / 1000).toFixed(3);
  return '<?xml version="1.0" encoding="UTF-8"?>\n' +
    `<testsuites name="gallows" ${counts}>\n` +
    `  <testsuite name="${xml(`${run.player} on ${run.list.name}`)}" ${counts} ` +
    `skipped="${count("skipped")}" time="${seconds}">\n` +
    cases.map((each) => makeTestCase(each, classNameOf(run))).join("") +
    "  </testsuite>\n</testsuites>\n";
}
