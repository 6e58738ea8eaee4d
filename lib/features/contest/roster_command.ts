import type { Arguments } from "../../cli/arguments.ts";
import { type Command, EXIT, positionalsOf } from "../../cli/command.ts";
import { fileKindOf } from "../../cli/file_kinds.ts";
import { ENCODING_OPTION, excelFormOf, SEPARATOR_OPTION } from "../../cli/options.ts";
import { checkOutputs, FORCE_OPTION, type OutputFile } from "../../cli/outputs.ts";
import { askForOption } from "../../cli/questions.ts";
import { DEFAULT_PORT } from "../../core/protocol/protocol.ts";
import { findColumn } from "../../lists/columns.ts";
import { COPY_OUT, listColumns } from "../../lists/notices.ts";
import { readTableText } from "../../lists/user_files.ts";
import { secureRandomBelow } from "../../platform/crypto.ts";
import {
  canonicalPath,
  checkWritable,
  headOf,
  isStandardOutput,
  replaceFile,
  statOf,
} from "../../platform/files.ts";
import { networkAddresses } from "../../platform/net/http_listener.ts";
import { SHELL } from "../../platform/system.ts";
import { stderr, stdout, warn } from "../../platform/terminal/terminal.ts";
import { type CsvForm, makeCsv } from "../../text/csv.ts";
import { commandLine } from "../../text/shell.ts";
import { counted, grouped, quote, shorten } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { parseServerUrl, withTrailingSlash } from "./client/address.ts";
import { makeSlipsPage, playersOnSlips } from "./pages/slips/page.tsx";
import { UnclearNames } from "./roster/class_list.ts";
import { makeRoster, type Roster, tableOf } from "./roster/roster.ts";
import { makeToken } from "./roster/tokens.ts";

/** The most names to print, which is more than any class has. The roster is never cut short. */
const NAMES_SHOWN = 500;

interface RosterOptions {
  source: string;
  /** Without it, the roster goes to standard output. */
  csv?: string;
  csvForm: CsvForm;
  slips?: string;
  force: boolean;
  /** The server on the slips, if that is not this machine. */
  address?: string;
  /** The headings or numbers of the columns that make the name, with `+` between them. */
  nameColumn?: string;
  encoding?: string;
}

function readOptions(args: Arguments): RosterOptions {
  const [source] = positionalsOf(roster, args, ["FILE"]);
  args.require(["address"], "slips", "Add --slips slips.html.");
  args.require(["separator"], "csv", "Add --csv players.csv.");
  const csv = args.text("csv") === "-" ? undefined : args.text("csv");
  return {
    source,
    csv,
    csvForm: excelFormOf(args),
    slips: args.text("slips"),
    force: args.has("force"),
    address: args.text("address"),
    nameColumn: args.text("name-column"),
    encoding: args.text("encoding"),
  };
}

function rosterCommand(...args: string[]): string {
  return commandLine(["gallows", "roster", ...args], SHELL);
}

/** Repeats the slip options, so that a suggested command makes the same slips. */
function slipsArguments({ slips, address }: RosterOptions): string[] {
  return [...slips ? ["--slips", slips] : [], ...address ? ["--address", address] : []];
}

/** The command that was given, but with the roster saved as `csv`. */
function commandToSave(options: RosterOptions, csv: string): string {
  const { source, nameColumn, encoding } = options;
  const answers = [
    ...nameColumn ? ["--name-column", nameColumn] : [],
    ...encoding ? ["--encoding", encoding] : [],
  ];
  return rosterCommand(source, "--csv", csv, ...answers, ...slipsArguments(options));
}

/** Whether the roster overwrites the file that it is made from. */
function isInPlace({ source, csv }: RosterOptions): boolean {
  return csv !== undefined && canonicalPath(csv) === canonicalPath(source);
}

/** Refuses a class list that a shell redirection has emptied (`>`) or would append to (`>>`). */
function checkRedirection(options: RosterOptions): void {
  const { source, slips } = options;
  const update = `To update a file in place, run: ${commandToSave(options, source)}`;
  if (statOf(source)?.isFile && headOf(source) === "") {
    throw new UserError(
      `${source} is empty. If you ended the command with "> ${source}", the shell emptied it ` +
        "before Gallows could read it. Export the class list again, or get the names and tokens " +
        `back from the slips: ${rosterCommand(slips ?? "slips.html", "--csv", source)}\n${update}`,
    );
  }
  if (isStandardOutput(source)) {
    throw new UserError(`the roster would be added to the end of ${source}. ${update}`);
  }
}

/** A roster may overwrite only its own source file, and slips may overwrite only earlier slips. */
function checkTargets(options: RosterOptions): void {
  const { source, csv, slips, force } = options;
  const outputs: OutputFile[] = [];
  if (csv !== undefined) {
    if (/\.xlsx$/i.test(csv)) {
      throw new UserError(
        `--csv cannot write an Excel workbook. Run: ${commandToSave(options, "players.csv")}`,
      );
    }
    const update = rosterCommand(csv, "--csv", csv, ...slipsArguments(options));
    const advice = `Name another file, or add the new players to it and run: ${update}`;
    if (isInPlace(options)) checkWritable(csv, "replace");
    else outputs.push({ role: "--csv", path: csv, force, advice });
  } else if (slips !== undefined && isStandardOutput(slips)) {
    throw new UserError(
      `--slips ${quote(slips, 200)} is also where the roster goes. Name another file.`,
    );
  }
  if (slips !== undefined) {
    outputs.push({ role: "--slips", path: slips, kind: "page of slips", force });
  }
  // Slips may be printed again from the page of slips itself.
  checkOutputs(
    outputs,
    fileKindOf(source) === "page of slips" && !isInPlace(options) ? [] : [source],
  );
}

/** The text of a class list. A page of slips counts as a list of its names and tokens. */
async function readClassFile(path: string): Promise<string> {
  const text = await readTableText(path, "the class list", warn);
  if (fileKindOf(path) === "page of slips") return makeCsv(...tableOf([], playersOnSlips(text)));
  if (!/^\s*(?:<[?!a-z]|\{\\rtf|%PDF|[[{]\s*["{])/i.test(text)) return text;
  throw new UserError(`${path} is not a table of names. ${COPY_OUT}`);
}

/** The server's URL on the slips: `--address`, or else this machine's network address. */
function serverAt(address: string | undefined = networkAddresses()[0]): URL {
  if (address === undefined) {
    throw new UserError("this machine is on no network. Name the server with --address HOST:PORT.");
  }
  const url = withTrailingSlash(parseServerUrl(address, undefined));
  if (url.hostname === "0.0.0.0" || url.hostname === "[::]") {
    throw new UserError(
      `players cannot connect to ${url.hostname}. Give --address the server's name or address on ` +
        "the network, or leave it out for this machine's.",
    );
  }
  return url;
}

async function writeRoster(made: Roster, options: RosterOptions): Promise<void> {
  const [header, rows] = tableOf(made.columns, made.players);
  if (options.csv === undefined) return stdout.write(makeCsv(header, rows));
  const notes = isInPlace(options) ? made.notes.map((note) => [note]) : [];
  await replaceFile(
    options.csv,
    makeCsv(header, [...rows, ...notes], options.csvForm),
  );
}

/** Shows the names, since only the teacher can tell whether they are right. */
function showNames({ players, nameColumns }: Roster): void {
  const names = players.slice(0, NAMES_SHOWN).map(({ name }) => name);
  if (players.length > NAMES_SHOWN) names.push(`and ${grouped(players.length - NAMES_SHOWN)} more`);
  const columns = nameColumns.map((heading) => shorten(heading, 30)).join("+");
  stderr.print(
    `names, from column ${columns} (--name-column chooses another):\n  ${names.join("; ")}`,
  );
}

/** Makes the roster. At a terminal, asks for the name column if that is unclear. */
async function rosterOf(text: string, source: string, nameColumn?: string): Promise<Roster> {
  const partsOf = (value: string): string[] => value.split("+").map((name) => name.trim());
  try {
    return makeRoster(
      text,
      source,
      () => makeToken(secureRandomBelow),
      nameColumn ? partsOf(nameColumn) : [],
    );
  } catch (error) {
    const answer = error instanceof UnclearNames && await askForOption({
      option: "name-column",
      text: `Which column of ${source} has the names?\n${listColumns(error.columns)}`,
      prompt: "Type its number, or join two as in 2+1 (Enter stops): ",
      valueOf: (typed) =>
        partsOf(typed).every((part) => findColumn(error.columns, part)) ? typed : undefined,
    });
    if (!answer) throw error;
    return rosterOf(text, source, answer);
  }
}

async function runRoster(options: RosterOptions): Promise<number> {
  const { source, csv, slips, address } = options;
  const server = slips === undefined ? undefined : serverAt(address);
  checkRedirection(options);
  checkTargets(options);
  const made = await rosterOf(await readClassFile(source), source, options.nameColumn);
  made.warnings.forEach(warn);
  showNames(made);

  // The roster comes first, since slips are no use if their tokens were not saved.
  await writeRoster(made, options);
  const fresh = made.players.filter(({ isNew }) => isNew).length;
  const counts = `${counted(made.players.length, "player")}, ${counted(fresh, "new token")}`;
  stderr.print(csv === undefined ? counts : `wrote ${csv}: ${counts}`);
  if (slips && server) {
    await replaceFile(slips, await makeSlipsPage(made.players, server));
    const whose = address ? "" : " (this machine; --address names another server)";
    stderr.print(`wrote ${slips}: open it and print it. It points to ${server.host}${whose}`);
  }
  if (csv === undefined && fresh > 0 && stdout.isTerminal) {
    // Running again makes different tokens, so the suggested command remakes the slips too.
    const again = commandToSave(options, "players.csv");
    warn(`these tokens are not saved. For a file to give the server, run: ${again}`);
  }
  return EXIT.ok;
}

/** `gallows roster`. */
export const roster: Command = {
  name: "roster",
  usage: "[options] FILE",
  description: `Reads a class list as a school exports it, and prints a players file for
--players: a name, a token and the other columns. If FILE already has tokens, it
keeps them and makes only the missing ones.`,
  examples: [
    "gallows roster class.csv --csv players.csv --slips slips.html",
    "gallows roster players.csv --csv players.csv",
    "gallows roster players.csv --slips slips.html --address lab.example:9000",
  ],
  options: [
    { name: "csv", value: "FILE", help: "write the players file here (may be the input)" },
    SEPARATOR_OPTION,
    { name: "name-column", value: "C", help: "the name column's heading or number; 3+2 joins two" },
    ENCODING_OPTION,
    { name: "slips", value: "FILE", help: "write a page to print, with each player's command" },
    FORCE_OPTION,
    {
      name: "address",
      value: "URL",
      help: `the server on the slips (this machine, port ${DEFAULT_PORT})`,
    },
  ],
  run: (args) => runRoster(readOptions(args)),
};
