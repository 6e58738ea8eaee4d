// `gallows play --html`, `--scorm` and `--server`.
import { EXIT } from "../../../cli/command.ts";
import { type ExportFiles, Exports } from "../../../cli/exports.ts";
import { checkOutputs, type OutputFile } from "../../../cli/outputs.ts";
import { freshSeed } from "../../../platform/crypto.ts";
import { replaceFile } from "../../../platform/files.ts";
import type { Address } from "../../../platform/net/http_listener.ts";
import { catchInterrupts } from "../../../platform/process/interrupt.ts";
import { stderr, stdout } from "../../../platform/terminal/terminal.ts";
import { aborted } from "../../../platform/waiting.ts";
import { describeInvitation } from "../../../site/invitation.ts";
import { SITE_TEXTS } from "../../../site/texts.ts";
import type { LanguageCode } from "../../../text/languages.ts";
import { UserError } from "../../../text/user_error.ts";
import type { GameList } from "../logic/setup.ts";
import { makeGamePage } from "../pages/play/page.tsx";
import type { PageOptions, Picture } from "../pages/play/page_data.ts";
import { MAKE_PATH, serveGame } from "../routes.ts";
import { COMMAND_TEXTS } from "../texts/command.ts";

/** How the game gets to a browser. */
export interface BrowserOptions {
  picture: Picture;
  exportFiles: ExportFiles<"html">;
  /** Where to write the SCORM package, if anywhere. */
  scorm?: OutputFile;
  /** The input files, which no output may overwrite. */
  inputs: readonly string[];
  /** Where to serve the game, if anywhere. */
  address?: Address;
}

async function writeScorm(path: string, options: PageOptions, list: GameList): Promise<void> {
  const { makeScormPackage, MAX_SCORM_WORDS, scormGameOf } = await import(
    "../pages/scorm/package.ts"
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
  { picture, exportFiles, scorm, inputs, address }: BrowserOptions,
): Promise<number> {
  const texts = COMMAND_TEXTS[start.language];
  const advice = "Name the page after --html: gallows play WORDS --html game.html";
  const exports = new Exports(exportFiles, inputs, advice);
  const options = { ...start, picture };
  if (scorm) {
    const advice = "Name the zip after --scorm: gallows play WORDS --scorm lesson.zip";
    if (scorm.path === "-") throw new UserError(`--scorm needs a file. ${advice}`);
    const html = [...exportFiles.values()]
      .filter(({ path }) => path !== "-");
    checkOutputs([...html, { ...scorm, advice }], inputs);
    await writeScorm(scorm.path, options, lists.get(start.language)!);
    stderr.print(texts.wroteScorm(scorm.path));
  }
  const page = await makeGamePage(options, lists);
  if (!await exports.write({ html: () => page })) return EXIT.usage;
  if (exports.any && exports.console !== stderr) {
    stderr.print(texts.wrotePage(exportFiles.get("html")!.path));
  }
  if (!address) return EXIT.ok;

  const interrupted = aborted(catchInterrupts());
  const addresses = serveGame(page, start.language, address, (line) => stderr.print(line));
  const makePage = `http://${addresses.best}${MAKE_PATH}`;
  const howToStop = `${texts.makeAnother(makePage)}\n${SITE_TEXTS[start.language].howToStop}`;
  stdout.write(`${describeInvitation(addresses, start.language, stdout.hasColour, howToStop)}\n`);
  await interrupted;
  return EXIT.ok;
}
