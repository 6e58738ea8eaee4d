import { aborted } from "../waiting.ts";
import { openStdin, stdout } from "./terminal.ts";

/** Why no line was read. */
export type NoLine = { leaving: "end of input" | "interrupt" };

const MAX_LINE = 4096;
const CTRL_C = "\x03";
const CTRL_D = "\x04";
const CTRL_U = "\x15";

/** An arrow or function key's escape sequence, a line break, or any one code point. */
// deno-lint-ignore no-control-regex
const KEY = /^(?:\x1b(?:\[[\d;]*[@-~]|O.)|\r\n|[^])/u;

/** Lines from a person at a terminal, or from a pipe. */
export class Keyboard {
  readonly #stdin = openStdin();
  readonly #isTerminal = Deno.stdin.isTerminal();
  readonly #decoder = new TextDecoder();
  readonly #interrupted: Promise<NoLine>;
  #unread = "";

  constructor(interrupt: AbortSignal) {
    this.#interrupted = aborted(interrupt).then(() => ({ leaving: "interrupt" }));
  }

  /** Shows `prompt` and reads a line. On a terminal, a `hidden` line is echoed as asterisks. */
  async ask(prompt: string, hidden: boolean): Promise<string | NoLine> {
    const raw = hidden && this.#isTerminal;
    // Echo goes off before the prompt invites anyone to type.
    if (raw) this.#stdin.setRaw(true);
    let answer: string | NoLine;
    try {
      stdout.write(prompt);
      answer = await Promise.race([this.#readLine(raw), this.#interrupted]);
    } finally {
      if (raw) this.#stdin.setRaw(false);
    }
    const echoedNewline = this.#isTerminal && !raw && typeof answer === "string";
    if (!echoedNewline) stdout.write("\n");
    return answer;
  }

  /** In raw mode this does the editing that the terminal would have done. */
  async #readLine(raw: boolean): Promise<string | NoLine> {
    const typed: string[] = [];
    const erase = (count: number): void =>
      stdout.write("\b \b".repeat(typed.splice(-count).length));
    while (true) {
      const key = await this.#nextKey();
      if (key === undefined && typed.length === 0) return { leaving: "end of input" };
      if (key === undefined || /^[\r\n]/.test(key)) return typed.join("");
      if (raw && key === CTRL_C) return { leaving: "interrupt" };
      if (raw && key === CTRL_D) return { leaving: "end of input" };
      if (raw && (key === "\x7f" || key === "\b")) erase(1);
      else if (raw && key === CTRL_U) erase(typed.length);
      else if (/\p{M}/u.test(key) && typed.length > 0) typed.push(typed.pop() + key);
      else if (typed.length < MAX_LINE && !(raw && /\p{Cc}/u.test(key))) {
        typed.push(key);
        if (raw) stdout.write("*");
      }
    }
  }

  async #nextKey(): Promise<string | undefined> {
    // A pipe can deliver the CR and the LF of a line break separately.
    while (this.#unread === "" || (this.#unread === "\r" && !this.#isTerminal)) {
      const bytes = await this.#stdin.read();
      if (bytes === null) break;
      this.#unread += this.#decoder.decode(bytes, { stream: true });
    }
    if (this.#unread === "") return undefined;
    const [key] = KEY.exec(this.#unread)!;
    this.#unread = this.#unread.slice(key.length);
    return key;
  }
}
