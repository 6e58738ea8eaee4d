import { EXIT } from "../../../cli/command.ts";
import { catchInterrupts } from "../../../platform/process/interrupt.ts";
import { Keyboard } from "../../../platform/terminal/keyboard.ts";
import { stderr, stdout } from "../../../platform/terminal/terminal.ts";
import type { GameSetup } from "../logic/setup.ts";
import type { GameState } from "../logic/state.ts";
import { step } from "../terminal/input.ts";
import { drawState } from "../terminal/screens.ts";

const CLEAR_SCREEN = "\x1b[H\x1b[2J";
const LINE_UP = "\x1b[F";

/** The milliseconds before a held key first repeats, and between further repeats. */
const KEY_REPEAT = { first: 700, further: 150 };

/** Asks for a line, ignoring empty lines from a held Enter key, which would skip an ending. */
async function askIgnoringHeldEnter(
  keyboard: Keyboard,
  prompt: string,
): ReturnType<Keyboard["ask"]> {
  for (let wait = KEY_REPEAT.first;; wait = KEY_REPEAT.further) {
    const asked = performance.now();
    const answer = await keyboard.ask(prompt, false);
    if (answer !== "" || performance.now() - asked > wait) return answer;
    stdout.write(LINE_UP);
  }
}

/** Plays until the player leaves, and returns the exit code. */
export async function playInTerminal(first: GameState, setup: GameSetup): Promise<number> {
  const keyboard = new Keyboard(catchInterrupts());
  // Clearing at once would wipe out any warning about the word list.
  let mayClear = !stderr.used;
  for (let state = first; state.screen.name !== "gone" && !stdout.closed; mayClear = true) {
    const { columns, rows, hasColour: colour } = stdout;
    const view = drawState(state, setup, { columns, rows, colour });
    stdout.write(`${stdout.canRedraw && mayClear ? CLEAR_SCREEN : "\n"}${view.lines.join("\n")}\n`);
    const answer = state.screen.name === "ended" && stdout.canRedraw && Deno.stdin.isTerminal()
      ? await askIgnoringHeldEnter(keyboard, view.prompt)
      : await keyboard.ask(view.prompt, view.hidden);
    if (typeof answer === "string") state = step(state, answer, setup);
    else if (answer.leaving === "interrupt") return EXIT.interrupted;
    else break;
  }
  stdout.print(setup.language.goodbye);
  return EXIT.ok;
}
