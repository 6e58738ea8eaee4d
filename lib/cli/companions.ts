import type { Option, Syntax } from "./arguments.ts";

/** An option that brings another to every command that has it. */
export interface OptionWithCompanion extends Option {
  companion?: Option;
}

/** The command, with each companion after its option, and in the same group of the help. */
export function withCompanions<Taker extends Syntax>(command: Taker): Taker {
  const options = command.options.flatMap(({ companion, ...option }: OptionWithCompanion) =>
    companion ? [option, { ...companion, group: option.group }] : [option]
  );
  return { ...command, options };
}
