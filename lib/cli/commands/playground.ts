import { type Command, EXIT } from "../command.ts";

/** `gallows playground`. */
export const playground: Command = {
  name: "playground",
  usage: "",
  summary: "write a solver in a browser",
  description: "",
  examples: [],
  options: [],
  run: () => EXIT.usage,
};
