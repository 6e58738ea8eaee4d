import type { ParamValues } from "../../core/run/comparison.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";

/** An entry as it is to be played, and the values that were filled into it, if any. */
export interface Variant {
  label: string;
  setting?: ParamValues;
}

const MAX_VARIANTS = 1000;

/** Matches `{NAME}`, but not the shell's `${NAME}`. */
const PLACEHOLDER = /(?<!\$)\{([\p{L}_][\p{L}\p{N}_-]*)\}/gu;

/** The names and values of `--param NAME=A,B,C` options. `\,` is a comma within a value. */
export function parseParams(typed: readonly string[]): Map<string, string[]> {
  const params = new Map<string, string[]>();
  for (const text of typed) {
    const [, name, list] = /^([\p{L}_][\p{L}\p{N}_-]*)=(.+)$/su.exec(text) ?? [];
    if (name === undefined) {
      throw new UserError(
        `--param needs a name and values, as in depth=1,2,3, not ${quote(text)}.`,
      );
    }
    if (params.has(name)) {
      throw new UserError(`--param ${name} is given twice. Put all its values in one list.`);
    }
    params.set(name, list.split(/(?<!\\),/).map((value) => value.replaceAll("\\,", ",")));
  }
  return params;
}

function variantsOf(template: string, params: ReadonlyMap<string, string[]>): Variant[] {
  const mentioned = Array.from(template.matchAll(PLACEHOLDER), ([, name]) => name);
  const used = [...params].filter(([name]) => mentioned.includes(name));
  if (used.length === 0) return [{ label: template }];
  if (used.reduce((count, [, values]) => count * values.length, 1) > MAX_VARIANTS) {
    throw new UserError(
      `--param repeats ${quote(template)} over ${MAX_VARIANTS} times. Give fewer values.`,
    );
  }
  let choices: Map<string, string>[] = [new Map()];
  for (const [name, values] of used) {
    choices = choices.flatMap((chosen) => values.map((value) => new Map(chosen).set(name, value)));
  }
  return choices.map((values) => ({
    label: template.replace(PLACEHOLDER, (whole, name) => values.get(name) ?? whole),
    setting: { template, values },
  }));
}

/**
 * Repeats each entry for every combination of its parameters. The last parameter varies fastest.
 */
export function expandParams(
  entries: readonly string[],
  params: ReadonlyMap<string, string[]>,
): Variant[] {
  const variants = entries.flatMap((entry) => variantsOf(entry, params));
  for (const name of params.keys()) {
    if (variants.some(({ setting }) => setting?.values.has(name))) continue;
    throw new UserError(
      `no entry has {${name}} in it. Write that where the values of --param ${name} belong.`,
    );
  }
  return variants;
}
