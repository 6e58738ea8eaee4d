import { loadCommands } from "../../lib/cli/commands.ts";

export const COMMANDS = await loadCommands();
