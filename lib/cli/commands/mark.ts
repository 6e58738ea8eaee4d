import { type Command, EXIT } from "../command.ts";

/** `gallows mark`. */
export const mark: Command = {
  name: "mark",
  usage: "",
  summary: "mark a class's hand-ins",
  description: "",
  examples: [],
  options: [],
  run: () => EXIT.usage,
};
