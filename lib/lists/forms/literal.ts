// Reads the literals of JSON and of programming languages. `JSON.parse` would read only JSON,
// would give no line numbers, and would reorder keys.
import { MAX_ITEMS, MAX_LINE_LENGTH, MAX_NESTING } from "../../text/limits.ts";
import { type Excess, ListError } from "../notices.ts";
import { lineCounter } from "./form.ts";

/** A string, or a number as it was written. */
export interface TextValue {
  kind: "text";
  text: string;
  line: number;
}

/** An array, a tuple or a set. */
export interface List {
  kind: "list";
  items: Value[];
}

/** An object or a dictionary, in the file's order. */
export interface Dictionary {
  kind: "dictionary";
  pairs: [TextValue, Value][];
}

/** A literal's value. */
export type Value = TextValue | List | Dictionary;

/** This has no `u` flag, because a long token would then overflow the stack. */
const TOKEN = new RegExp(
  [
    /(?<blank>\s+|(?:#|\/\/).*|\/\*[^]*?(?:\*\/|$))/,
    /(?<long>"""[^]*?"""|'{3}[^]*?'{3})/,
    /(?<string>"[^"\\\n]*"|'[^'\\\n]*'|`[^`]*`)/,
    /(?<bare>[\w$.+\u00c0-\u1fff\u3040-\ufdff-]+)/,
    /=>|::|[^]/,
  ].map(({ source }) => source).join("|"),
  "y",
);
/** `.split()` or `.strip().splitlines()`. The separator is captured if it is a string. */
const SPLIT_CALL =
  /\s*(?:\.\w+\(\)\s*){0,5}?\.split(?<lines>lines)?\((?:["'](?<at>.{1,9}?)["']|\/.{1,9}?\/)?\)/iy;
const MORE_STRINGS = /[ \t]*,[\s\\]*["']/y;
const CLOSERS = new Map([["[", "]"], ["{", "}"], ["(", ")"]]);
const ESCAPED: Record<string, string> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f", "\n": "" };

function unescaped(raw: string): string {
  return raw.replace(
    /\\(?:u([\da-f]{4})|x([\da-f]{2})|([^]))/gi,
    (_, unit, byte, other) =>
      other ? ESCAPED[other] ?? other : String.fromCharCode(parseInt(unit ?? byte, 16)),
  );
}

/** The end of the string that opens at `start`, or -1. A regex would overflow the stack. */
function endOfString(text: string, start: number): number {
  for (let at = start + 1; at < text.length && text[at] !== "\n"; at++) {
    if (text[at] === text[start]) return at + 1;
    if (text[at] === "\\") at++;
  }
  return -1;
}

function split({ text, line }: TextValue, separator: string | RegExp): TextValue[] {
  return text.split("\n").flatMap((part, at) =>
    part.split(separator).filter((word) => word.trim() !== "")
      .map((word): TextValue => ({ kind: "text", text: word, line: line + at }))
  );
}

/** Reads one literal after another from a file's text. */
export class LiteralReader {
  /** The offset at which the search for the next literal starts. */
  offset = 0;
  #values = 0;
  readonly #text: string;
  readonly #name: string;
  readonly #lineAt: (offset: number) => number;

  constructor(text: string, name: string) {
    this.#text = text;
    this.#name = name;
    this.#lineAt = lineCounter(text);
  }

  /** The next string or bracket, skipping anything before it. Undefined at the end. */
  next(): Value | undefined {
    for (let token = this.#token(); token; token = this.#token()) {
      const value = this.#valueOf(token, 0);
      if (value) return value;
    }
    return undefined;
  }

  /** The next literal, which may be a tuple without brackets, as in Python's `"otter", "heron"`. */
  nextWithoutBrackets(): Value | undefined {
    const items = [this.next()];
    while (items[0]?.kind === "text") {
      MORE_STRINGS.lastIndex = this.offset;
      if (!MORE_STRINGS.test(this.#text)) break;
      items.push(this.next());
    }
    return items.length === 1 ? items[0] : { kind: "list", items: items as Value[] };
  }

  #broken(line: number): ListError {
    return new ListError({ kind: "broken", line }, this.#name);
  }

  #tooLarge(what: Excess, max: number): ListError {
    return new ListError({ kind: "tooLarge", what, max }, this.#name);
  }

  /** The whole string that starts at a token, with its quotation marks. */
  #stringAt(token: RegExpExecArray): string | undefined {
    const end = /^["']$/.test(token[0]) ? endOfString(this.#text, token.index) : -1;
    if (end < 0) return token.groups!.string;
    this.offset = end;
    return this.#text.slice(token.index, end);
  }

  #token(): RegExpExecArray | null {
    for (;;) {
      TOKEN.lastIndex = this.offset;
      const token = TOKEN.exec(this.#text);
      if (token) this.offset = TOKEN.lastIndex;
      if (!token?.groups?.blank) return token;
    }
  }

  #valueOf(token: RegExpExecArray, depth: number): Value | undefined {
    const line = this.#lineAt(token.index);
    if (++this.#values > MAX_ITEMS) throw this.#tooLarge("items", MAX_ITEMS);
    if (depth > MAX_NESTING) throw this.#tooLarge("nesting", MAX_NESTING);
    const raw = token.groups!.long?.slice(3, -3) ?? this.#stringAt(token)?.slice(1, -1);
    if (raw !== undefined) {
      if (raw.length > MAX_LINE_LENGTH) throw this.#tooLarge("line", MAX_LINE_LENGTH);
      const text = unescaped(raw);
      return this.#splitIfAsked({ kind: "text", text, line });
    }
    if (/^["'`\]})]$/.test(token[0])) throw this.#broken(line);
    const closer = CLOSERS.get(token[0]);
    return closer ? this.#splitIfAsked(this.#group(closer, line, depth + 1)) : undefined;
  }

  /** The list that `"otter heron".split()` makes, or else the value as it is. */
  #splitIfAsked(value: Value): Value {
    SPLIT_CALL.lastIndex = this.offset;
    const call = SPLIT_CALL.exec(this.#text)?.groups;
    if (!call || value.kind === "dictionary") return value;
    this.offset = SPLIT_CALL.lastIndex;
    const isAtSpaces = call.at === undefined || /^\\+s/.test(call.at);
    const separator = call.lines ? "\n" : isAtSpaces ? /\s+/ : unescaped(call.at);
    // A long string may be written in pieces, inside brackets.
    const pieces = value.kind === "list" ? value.items : [value];
    const items = pieces.flatMap((piece) => piece.kind === "text" ? split(piece, separator) : []);
    return { kind: "list", items };
  }

  /** The contents of a pair of brackets. Names of types and functions are skipped. */
  #group(closer: string, line: number, depth: number): Value {
    const items: Value[] = [];
    const pairs: [TextValue, Value][] = [];
    for (;;) {
      const item = this.#item(closer, depth);
      if (!item) throw this.#broken(line);
      const { key, values } = item;
      if (key) pairs.push([key, values[0] ?? { ...key, text: "" }]);
      else for (const value of values) items.push(value);
      if (item.end === closer) break;
    }
    return pairs.length > items.length ? { kind: "dictionary", pairs } : { kind: "list", items };
  }

  /** The values before the next comma or `closer`. There are several if commas are left out. */
  #item(
    closer: string,
    depth: number,
  ): { key?: TextValue; values: Value[]; end: string } | undefined {
    let key: TextValue | undefined;
    let bare: TextValue | undefined;
    let values: Value[] = [];
    for (let token = this.#token(); token; token = this.#token()) {
      if (token[0] === "," || token[0] === closer) {
        if (values.length > 0 || !bare) return { key, values, end: token[0] };
        // The only unquoted values that are kept are numbers, not `null` or variables.
        const text = /^[\d+-]/.test(bare.text) ? bare.text : "";
        return { key, values: [{ ...bare, text }], end: token[0] };
      }
      if (/^(?::|=>?)$/.test(token[0])) {
        // A second key means that a comma is missing, and a pair would be lost.
        if (key && values.length > 0) throw this.#broken(key.line);
        const last = values.at(-1) ?? bare;
        if (last?.kind === "text") [key, values, bare] = [last, [], undefined];
      } else if (token.groups!.bare) {
        bare = { kind: "text", text: token[0], line: this.#lineAt(token.index) };
      } else {
        const value = this.#valueOf(token, depth);
        if (value && (value.kind !== "list" || value.items.length > 0)) values.push(value);
      }
    }
    return undefined;
  }
}
