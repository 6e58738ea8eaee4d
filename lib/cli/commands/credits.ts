import licence from "../../../LICENSE" with { type: "text" };
import notice from "../../../wordlists/NOTICE.txt" with { type: "text" };
import lists from "../../../wordlists/README.md" with { type: "text" };
import { stdout } from "../../platform/terminal.ts";
import { type Command, EXIT, positionalsOf } from "../command.ts";
import type { Arguments } from "../options.ts";

/** What the licences of Gallows and its word lists ask to go with every copy. */
export const CREDITS: string = [licence, lists, notice].map((text) => text.trim()).join(
  "\n\n---\n\n",
);

/** `gallows credits`. */
export const credits: Command = {
  name: "credits",
  usage: "",
  summary: "show the licence, and the word lists' sources",
  description: "Prints the licence of Gallows, and the sources and licences of its word lists.",
  examples: ["gallows credits"],
  options: [],
  run(args: Arguments): number {
    positionalsOf(credits, args, []);
    stdout.print(CREDITS);
    return EXIT.ok;
  },
};
