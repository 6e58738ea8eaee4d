import licence from "../../../LICENSE" with { type: "text" };
import notice from "../../../wordlists/NOTICE.txt" with { type: "text" };
import lists from "../../../wordlists/README.md" with { type: "text" };
import type { Arguments } from "../../cli/arguments.ts";
import { type Command, EXIT, positionalsOf } from "../../cli/command.ts";
import { stdout } from "../../platform/terminal/terminal.ts";
import crates from "./crates.txt" with { type: "text" };
import libraries from "./libraries.txt" with { type: "text" };
import packages from "./packages.txt" with { type: "text" };

/**
 * The notices that the licences of Gallows, its word lists and its libraries require in every copy.
 */
export const CREDITS: string = [licence, lists, notice, libraries, packages, crates].map((text) =>
  text.trim()
).join(
  "\n\n---\n\n",
);

/** `gallows credits`. */
export const credits: Command = {
  name: "credits",
  usage: "",
  description: `Prints the licence of Gallows, the sources and licences of its word lists, and
the notices of Deno, V8 and the libraries inside the executable.`,
  examples: ["gallows credits | less"],
  options: [],
  run(args: Arguments): number {
    positionalsOf(credits, args, []);
    stdout.print(CREDITS);
    return EXIT.ok;
  },
};
