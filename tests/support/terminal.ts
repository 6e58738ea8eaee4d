// A real pseudo-terminal of 80 by 24, through a tmux server of the test's own.
import { GALLOWS, hasProgram, sandboxTest, shellLine, until } from "./gallows.ts";

const HAS_TMUX = hasProgram("tmux");

/** `body` gets the sandbox, and a function that starts Gallows on the terminal. */
export function terminalTest(name, body) {
  sandboxTest(HAS_TMUX ? name : `${name} (skipped: tmux is not installed)`, async (box) => {
    const tmux = async (...args) => {
      const command = ["tmux", "-u", "-f", "/dev/null", "-S", box.path("tmux"), ...args];
      return (await box.spawn(command, { input: "" }).finished).stdout;
    };
    const terminal = {
      screen: (...flags) => tmux("capture-pane", "-p", ...flags),
      type: (line) => tmux("send-keys", "-l", `${line}\r`),
      press: (...keys) => tmux("send-keys", ...keys),
      /**
       * Waits for the screen to show `pattern`, and returns the screen. Wait for a prompt before you
       * answer it: what is typed ahead is echoed at once, and moves whatever comes after it.
       */
      async shows(pattern) {
        let screen;
        try {
          await until(async () => pattern.test(screen = await terminal.screen()), String(pattern));
        } catch (error) {
          error.message += ` on this screen:\n${screen}`;
          throw error;
        }
        return screen;
      },
    };
    let sessions = 0;
    const open = async (args, variables = []) => {
      // Afterwards the shell says how Gallows exited, and whether it left the terminal as it was.
      const script = `trap : INT; before=$(stty -g); sh -c 'echo $$ >pid; exec "$@"' sh ` +
        `${shellLine(["env", "-u", "NO_COLOR", ...variables, ...GALLOWS, ...args])}; code=$?; ` +
        '[ "$before" = "$(stty -g)" ] && echo "exit $code, restored"; read line';
      await tmux("new-session", "-d", "-s", `s${sessions++}`, "-x80", "-y24", "sh", "-c", script);
      if (sessions > 1) await tmux("kill-session", "-t", `s${sessions - 2}`);
      return terminal;
    };
    try {
      await body(box, open);
    } finally {
      await tmux("kill-server");
    }
  }, { ignore: !HAS_TMUX });
}
