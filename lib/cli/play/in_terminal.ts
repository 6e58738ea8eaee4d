import { catchInterrupts } from "../../platform/process/interrupt.ts";
import { Keyboard } from "../../platform/terminal/keyboard.ts";
import { stderr, stdout } from "../../platform/terminal/terminal.ts";
import type { GameSetup } from "../../play/setup.ts";
import type { GameState } from "../../play/state.ts";
import { step } from "../../play/terminal/input.ts";
import { drawState } from "../../play/terminal/screens.ts";
import { EXIT } from "../command.ts";

const CLEAR_SCREEN = "\x1b[H\x1b[2J";

/** Plays until the player leaves, and returns the exit code. */
export async function playInTerminal(first: GameState, setup: GameSetup): Promise<number> {
  const keyboard = new Keyboard(catchInterrupts());
  // Clearing at once would wipe out any warning about the word list.
  let mayClear = !stderr.used;
  for (let state = first; state.screen.name !== "gone" && !stdout.closed; mayClear = true) {
    const { columns, rows, hasColour: colour } = stdout;
    const view = drawState(state, setup, { columns, rows, colour });
    stdout.write(`${stdout.canRedraw && mayClear ? CLEAR_SCREEN : "\n"}${view.lines.join("\n")}\n`);
    const answer = await keyboard.ask(view.prompt, view.hidden);
    if (typeof answer === "string") state = step(state, answer, setup);
    else if (answer.leaving === "interrupt") return EXIT.interrupted;
    else break;
  }
  stdout.print(setup.language.goodbye);
  return EXIT.ok;
}
