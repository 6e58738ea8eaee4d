import { loadCommands } from "../../lib/features/commands.ts";

export const COMMANDS = await loadCommands();
