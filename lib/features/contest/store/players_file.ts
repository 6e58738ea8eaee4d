import { readClearText } from "../../../lists/user_files.ts";
import { statOf } from "../../../platform/files.ts";
import { UserError } from "../../../text/user_error.ts";
import { type ParsedPlayers, parsePlayers } from "../roster/players.ts";
import type { ClassList } from "../round/settings.ts";

/** The file's text. The warnings from reading it are shown only if it has changed. */
interface PlayersText {
  text: string;
  warnings: string[];
}

/** The `--players` file, which may change while the server runs. */
export class PlayersFile {
  readonly path: string;
  readonly #warn: (message: string) => void;
  /** A pipe can be read only once. */
  readonly #isRegular: boolean;
  #parsed: ParsedPlayers;
  /** The size and time of the file when it was last read. */
  #stamp: string;
  /** The text or the error of the last read, kept so that no warning is repeated. */
  #content: string;

  /** Reads the file, and throws if it is broken. */
  constructor(path: string, warn: (message: string) => void) {
    this.path = path;
    this.#warn = warn;
    this.#isRegular = path !== "/dev/stdin" && (statOf(path)?.isFile ?? false);
    this.#stamp = this.#currentStamp();
    const file = this.#read();
    this.#content = file.text;
    this.#parsed = this.#parse(file);
  }

  /** Names by token. */
  get tokens(): ReadonlyMap<string, string> {
    return this.#parsed.players;
  }

  get classList(): ClassList {
    const { columns, listed } = this.#parsed;
    return { columns, players: listed.map(({ name, details }) => ({ name, details })) };
  }

  /** A cheap check, which can miss a change on a file system with coarse timestamps. */
  get looksChanged(): boolean {
    return this.#currentStamp() !== this.#stamp;
  }

  /** Reads the file again, and says whether a new list is in force. A broken file is not used. */
  reread(): boolean {
    if (!this.#isRegular) return false;
    this.#stamp = this.#currentStamp();
    const before = this.#content;
    let file: PlayersText | undefined;
    try {
      file = this.#read();
      this.#content = file.text;
      if (this.#content === before) return false;
      this.#parsed = this.#parse(file);
      return true;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      if (!file) this.#content = error.message;
      if (this.#content !== before) {
        this.#warn(`${error.message} The last good list stays in force.`);
      }
      return false;
    }
  }

  #currentStamp(): string {
    const stat = statOf(this.path);
    return `${stat?.size} ${stat?.mtime?.getTime()}`;
  }

  #read(): PlayersText {
    const warnings: string[] = [];
    const text = readClearText(this.path, "the players file", (warning) => warnings.push(warning));
    return { text, warnings };
  }

  #parse(file: PlayersText): ParsedPlayers {
    const parsed = parsePlayers(file.text, this.path);
    for (const warning of [...file.warnings, ...parsed.warnings]) this.#warn(warning);
    return parsed;
  }
}
