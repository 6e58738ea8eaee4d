// `gallows play --html`, `--scorm` and `--server`.
import { renderUnicodeCompact } from "uqr";
import { COMMAND_TEXTS } from "../../i18n/command/languages.ts";
import { CATALOGUES, type LanguageCode } from "../../i18n/languages.ts";
import { freshSeed } from "../../platform/crypto.ts";
import { replaceFile } from "../../platform/files.ts";
import type { Address } from "../../platform/net/http_listener.ts";
import { catchInterrupts } from "../../platform/process/interrupt.ts";
import { stderr, stdout } from "../../platform/terminal/terminal.ts";
import { aborted } from "../../platform/waiting.ts";
import type { GameList } from "../../play/setup.ts";
import type { Addresses } from "../../server/addresses.ts";
import { MAKE_PATH, QR_PATH, serveGame } from "../../server/game_site.ts";
import { checkOutputs } from "../../storage/outputs.ts";
import { UserError } from "../../text/user_error.ts";
import { makeGamePage } from "../../web/game/page.tsx";
import type { PageOptions, Picture } from "../../web/game/page_data.ts";
import { QR_MARGIN } from "../../web/qr/page.tsx";
import { EXIT } from "../command.ts";
import { type ExportPaths, Exports } from "../exports.ts";

/** The blocks are the code's light modules, so they must be light whatever the terminal's theme. */
const WHITE_ON_BLACK = "\x1b[38;5;231;48;5;16m";

/** How the game gets to a browser. */
export interface BrowserOptions {
  picture: Picture;
  exportPaths: ExportPaths<"html">;
  /** Where to write the SCORM package, if anywhere. */
  scormPath?: string;
  /** The files that the page may not replace. */
  inputs: readonly string[];
  /** Where to serve it, if anywhere. */
  address?: Address;
}

/** Tells a class where the game is: a QR code in half blocks, with the address and advice below. */
export function describeInvitation(
  { best, network, obstacle }: Addresses,
  language: LanguageCode,
  colour: boolean,
  howToStop: string = COMMAND_TEXTS[language].howToStop,
): string {
  const texts = { ...COMMAND_TEXTS[language], ...CATALOGUES[language].page };
  const address = `http://${best}`;
  const others = network?.slice(1).map((other) => `http://${other}`) ?? [];
  const code = renderUnicodeCompact(address, { border: QR_MARGIN }).split("\n");
  return [
    ...code.map((line) => colour ? `${WHITE_ON_BLACK}${line}\x1b[0m` : line),
    texts.forProjector(address + QR_PATH),
    ...others.length > 0 ? [texts.otherAddresses(others.join(", "))] : [],
    ...obstacle ? [texts[obstacle]] : [],
    howToStop,
    `${texts.scanOrOpen} ${address}`,
  ].join("\n");
}

async function writeScorm(path: string, options: PageOptions, list: GameList): Promise<void> {
  const { makeScormPackage, MAX_SCORM_WORDS, scormGameOf } = await import(
    "../../web/game/scorm_package.ts"
  );
  const texts = COMMAND_TEXTS[options.language];
  const game = scormGameOf(options, list, freshSeed());
  const { length } = game.list.entries;
  if (length > MAX_SCORM_WORDS) throw new UserError(texts.tooManyForScorm(length, MAX_SCORM_WORDS));
  const page = await makeGamePage(game.options, new Map([[options.language, game.list]]));
  await replaceFile(path, makeScormPackage(page, options));
}

/** Writes the files that are asked for, and serves until interrupted. Returns the exit code. */
export async function playInBrowser(
  start: Omit<PageOptions, "picture">,
  lists: ReadonlyMap<LanguageCode, GameList>,
  { picture, exportPaths, scormPath, inputs, address }: BrowserOptions,
): Promise<number> {
  const texts = COMMAND_TEXTS[start.language];
  const advice = "Name the page after --html: gallows play WORDS --html game.html";
  const exports = new Exports(exportPaths, inputs, advice);
  const options = { ...start, picture };
  if (scormPath !== undefined) {
    const advice = "Name the zip after --scorm: gallows play WORDS --scorm lesson.zip";
    if (scormPath === "-") throw new UserError(`--scorm needs a file. ${advice}`);
    const html = Array.from(exportPaths.values(), (path) => ({ role: "--html", path }))
      .filter(({ path }) => path !== "-");
    checkOutputs([...html, { role: "--scorm", path: scormPath, advice }], inputs);
    await writeScorm(scormPath, options, lists.get(start.language)!);
    stderr.print(texts.wroteScorm(scormPath));
  }
  const page = await makeGamePage(options, lists);
  if (!await exports.write({ html: () => page })) return EXIT.usage;
  if (exports.any && exports.console !== stderr) {
    stderr.print(texts.wrotePage(exportPaths.get("html")!));
  }
  if (!address) return EXIT.ok;

  const interrupted = aborted(catchInterrupts());
  const addresses = serveGame(page, start.language, address, (line) => stderr.print(line));
  const makePage = `http://${addresses.best}${MAKE_PATH}`;
  const howToStop = `${texts.makeAnother(makePage)}\n${texts.howToStop}`;
  stdout.write(`${describeInvitation(addresses, start.language, stdout.hasColour, howToStop)}\n`);
  await interrupted;
  return EXIT.ok;
}
