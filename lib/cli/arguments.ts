import { parseArgs } from "@std/cli/parse-args";
import { quote } from "../text/text.ts";
import { nearest, UserError } from "../text/user_error.ts";

/** One command-line option. */
export interface Option {
  /** The long name, without its dashes. */
  name: string;
  short?: string;
  /** What the help calls the value, such as `N`. An option without one is a flag. */
  value?: string;
  help: string;
  /** The heading that the help lists it under, if not the usual one. */
  group?: string;
}

/** What a command accepts. */
export interface Syntax {
  options: readonly Option[];
  /** If a prefix matches several options but only one of these, it means that one. */
  preferredOptions?: readonly string[];
  /** Whether a solver's command line may follow, with options of its own. */
  takesSolver?: boolean;
}

const DOUBLE_DASH_ADVICE = "If it is the solver's own, put -- before the solver's command.";

/** Reads a whole number as Hirsipuutin's option parser does, where 010 is 8 and 0x10 is 16. */
function parseInteger(text: string): bigint | undefined {
  const digits = text.trim().replace(/(?<=[\da-f])_(?=[\da-f])/gi, "");
  if (/^0[0-7]+$/.test(digits)) return BigInt(`0o${digits}`);
  return /^(?:[+-]?\d+|0x[\da-f]+|0o[0-7]+|0b[01]+)$/i.test(digits) ? BigInt(digits) : undefined;
}

/** A parsed command line. Each getter checks its value, and the last of a repeated option wins. */
export class Arguments {
  readonly positionals: readonly string[];
  readonly #advice: string;
  readonly #values: Record<string, string[] | undefined>;

  constructor(
    positionals: readonly string[],
    values: Record<string, string[] | undefined>,
    advice: string,
  ) {
    this.#advice = advice;
    this.positionals = positionals;
    this.#values = values;
  }

  /** Every value that the option was given. A flag has one for each use. */
  all(name: string): readonly string[] {
    return this.#values[name] ?? [];
  }

  has(name: string): boolean {
    return this.all(name).length > 0;
  }

  text(name: string): string | undefined {
    return this.all(name).at(-1);
  }

  /** A whole number of any size and sign. */
  bigInteger(name: string): bigint | undefined {
    return this.#read(name, "a whole number", parseInteger);
  }

  /** A whole number within bounds. */
  integer(name: string, min: number, max = Infinity): number | undefined {
    const range = max < Infinity ? ` from ${min} to ${max}` : ` of ${min} or more`;
    return this.#read(name, `a whole number${min > -Infinity ? range : ""}`, (text) => {
      const value = Number(parseInteger(text));
      return Number.isSafeInteger(value) && value >= min && value <= max ? value : undefined;
    });
  }

  /** A length of time, given in seconds. */
  seconds(name: string): number | undefined {
    return this.#read(
      name,
      "a number of seconds, such as 10 or 0.5",
      (text) => /^(?:\d{1,9}(?:\.\d*)?|\.\d+)$/.test(text) ? Number(text) : undefined,
    );
  }

  /** A multiplier of at least 1, such as `1.5` or `2x`. */
  factor(name: string): number | undefined {
    return this.#read(name, "a number of 1 or more, such as 1.5", (text) => {
      const value = Number(/^(\d+(?:\.\d+)?)x?$/.exec(text)?.[1]);
      return value >= 1 ? value : undefined;
    });
  }

  /** A fraction strictly between 0 and 1, such as `0.1` or `10%`. */
  fraction(name: string): number | undefined {
    return this.#read(name, "a share between 0 and 1, such as 0.1 or 10%", (text) => {
      const [, digits, percent] = /^(\d*\.?\d+)(%?)$/.exec(text) ?? [];
      const value = Number(percent ? `${digits}e-2` : digits);
      return value > 0 && value < 1 ? value : undefined;
    });
  }

  /** One of `choices`, in upper or lower case. */
  choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
    const wanted = `one of ${choices.join(", ")}`;
    return this.#read(name, wanted, (text) => choices.find((word) => word === text.toLowerCase()));
  }

  /** Refuses the option `name` together with any of `others`. */
  exclude(name: string, others: readonly string[], reason: string): void {
    const other = this.has(name) && others.find((other) => this.has(other));
    if (other) throw new UserError(`--${name} cannot be used with --${other}: ${reason}.`);
  }

  /** Refuses any of the options `names` without the option `needed`. */
  require(names: readonly string[], needed: string, fix: string): void {
    const stray = !this.has(needed) && names.find((name) => this.has(name));
    if (stray) throw new UserError(`--${stray} goes with --${needed}. ${fix}`);
  }

  #read<T>(name: string, wanted: string, parse: (text: string) => T | undefined): T | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const value = parse(text);
    if (value !== undefined) return value;
    throw new UserError(`--${name} needs ${wanted}, not ${quote(text)}. ${this.#advice}`.trim());
  }
}

function unknownOption(typed: string, syntax: Syntax, positionals: number): UserError {
  const close = nearest(typed.replace(/^-+|=.*/gs, ""), syntax.options.map(({ name }) => name));
  const advice = [
    close && `Did you mean --${close}?`,
    syntax.takesSolver && positionals > 1 && DOUBLE_DASH_ADVICE,
  ].filter(Boolean).join(" ");
  return new UserError(
    `unknown option ${quote(typed)}. ${advice || "See --help for the options."}`,
  );
}

function findLong(name: string, { options, preferredOptions }: Syntax): Option | undefined {
  const exact = options.find((option) => option.name === name);
  if (exact) return exact;
  const matches = options.filter((option) => name !== "" && option.name.startsWith(name));
  const preferred = matches.filter((option) => preferredOptions?.includes(option.name));
  if (preferred.length === 1) return preferred[0];
  if (matches.length <= 1) return matches[0];
  const names = matches.map((option) => `--${option.name}`).join(", ");
  throw new UserError(`--${name} could be any of ${names}. Write more of it.`);
}

/** What `parseArgs` is to call an option. It would read `--no-sandbox=on` as `--sandbox=on`. */
function keyOf(name: string): string {
  return name.replace(/^no-/, "no_");
}

/**
 * Rewrites every option as `--name=value`, the only form that `parseArgs` always reads correctly.
 * This also handles what `parseArgs` does not: prefixes, `-c0`, `--seed -5` and unknown names.
 */
function normaliseOptions(args: readonly string[], syntax: Syntax): string[] {
  const rest = [...args];
  const normalised: string[] = [];
  let positionals = 0;
  const add = (option: Option, attached: string | undefined): void => {
    if (!option.value && attached !== undefined) {
      throw new UserError(`--${option.name} takes no value. Leave out ${quote(`=${attached}`)}.`);
    }
    // Another long option where the value should be means that the value was forgotten.
    const next = (): string | undefined => rest[0]?.startsWith("--") ? undefined : rest.shift();
    const value = option.value ? attached ?? next() : "on";
    if (!value) {
      throw new UserError(`--${option.name} needs a value: --${option.name} ${option.value}.`);
    }
    normalised.push(`--${keyOf(option.name)}=${value}`);
  };

  while (rest.length > 0 && rest[0] !== "--") {
    const arg = rest.shift()!;
    if (!/^-./s.test(arg)) {
      normalised.push(arg);
      positionals++;
    } else if (arg.startsWith("--")) {
      const [, name, attached] = /^--([^=]*)(?:=(.*))?$/s.exec(arg)!;
      const option = findLong(name, syntax);
      if (!option) throw unknownOption(arg, syntax, positionals);
      add(option, attached);
    } else {
      for (let at = 1; at < arg.length; at++) {
        const option = syntax.options.find(({ short }) => short === arg[at]);
        const isWord = syntax.options.some(({ name }) => arg === `-${name}`);
        if (!option || isWord) throw unknownOption(arg, syntax, positionals);
        add(option, option.value && (arg.slice(at + 1).replace(/^=/, "") || undefined));
        if (option.value) break;
      }
    }
  }
  return [...normalised, ...rest];
}

/** Parses a command line. Options may stand anywhere before `--`. */
export function parseArguments(args: readonly string[], syntax: Syntax): Arguments {
  const names = syntax.options.map(({ name }) => name);
  const keys = names.map(keyOf);
  const { _, ...parsed } = parseArgs(normaliseOptions(args, syntax), {
    string: [...keys, "_"],
    collect: keys,
  });
  const values = Object.fromEntries(names.map((name) => [name, parsed[keyOf(name)]]));
  const lacksDoubleDash = syntax.takesSolver && _.length > 1 && !args.includes("--");
  return new Arguments(
    _.map(String),
    values as Record<string, string[]>,
    lacksDoubleDash ? DOUBLE_DASH_ADVICE : "",
  );
}
