// `gallows play --html` and `--server`.
import { headOf } from "../../platform/files/files.ts";
import { stderr } from "../../platform/terminal/terminal.ts";
import type { GameList } from "../../play/setup.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { makePage } from "../../web/game/page.ts";
import { type PageOptions, PICTURES } from "../../web/game/page_data.ts";
import { EXIT, inGroup } from "../command.ts";
import { Exports } from "../exports.ts";
import type { Arguments, Option } from "../options/arguments.ts";
import { MESSAGES } from "./messages/messages.ts";
import { servePage } from "./serve.ts";

/** As with a contest, nothing is open to the network unless the user says so. */
const DEFAULTS = { host: "127.0.0.1", port: 8080 };

/** The options that move the game to the browser, and those that only make sense there. */
export const BROWSER_OPTIONS: readonly Option[] = inGroup("In a browser", [
  { name: "html", value: "FILE", help: "write the game as one file that plays offline" },
  { name: "server", help: "serve the game, and show its address as a QR code" },
  { name: "host", value: "HOST", help: `where to listen (${DEFAULTS.host}; 0.0.0.0: the network)` },
  { name: "port", value: "N", help: `the port (${DEFAULTS.port}; 0: any free one)` },
  { name: "picture", value: "NAME", help: `the first picture: ${PICTURES.join(", ")}` },
]);

/** Whether the game is for a browser. Refuses options that would otherwise do nothing. */
export function isForBrowser(args: Arguments): boolean {
  const idle = ["host", "port"].find((name) => args.has(name) && !args.has("server"));
  if (idle) throw new UserError(`--${idle} needs --server.`);
  const inBrowser = args.has("html") || args.has("server");
  if (args.has("picture") && !inBrowser) throw new UserError("--picture needs --html or --server.");
  return inBrowser;
}

/** `--html words.csv`, with the page's name forgotten, must not cost a teacher the list. */
function checkTarget(path: string): void {
  const head = headOf(path);
  if (head === "" || /^\s*<(?:!doctype )?html/i.test(head)) return;
  throw new UserError(
    `--html would replace ${quote(path, 200)}, which is not a web page. ` +
      "Name the page after --html: gallows play WORDS --html game.html",
  );
}

/** Writes the page, serves it, or both. Returns the exit code. */
export async function playInBrowser(
  start: Omit<PageOptions, "picture">,
  lists: ReadonlyMap<string, GameList>,
  args: Arguments,
): Promise<number> {
  const picture = args.choice("picture", PICTURES) ?? PICTURES[0];
  const host = (args.text("host") ?? DEFAULTS.host).replace(/^\[(.*)\]$/, "$1");
  const port = args.integer("port", 0, 65535) ?? DEFAULTS.port;
  const exports = new Exports(args, ["html"], args.positionals);
  const path = args.text("html");
  if (path !== undefined) checkTarget(path);

  const page = await makePage({ ...start, picture }, lists);
  if (!await exports.write({ html: () => page })) return EXIT.usage;
  if (path !== undefined && exports.console !== stderr) {
    stderr.print(MESSAGES[start.language].wrotePage(path));
  }
  if (args.has("server")) await servePage(page, { host, port }, start.language);
  return EXIT.ok;
}
