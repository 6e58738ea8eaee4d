// Runs `deno test` with one Chromium for all the tests. The arguments go to `deno test`.
import { CHROMIUM, launchChromium, SHARED_BROWSER } from "./support/browser.ts";
import { Sandbox } from "./support/gallows.ts";

const box = new Sandbox();
const env = {
  // The tests often wait for a process or a page, so more of them than cores run at once.
  DENO_JOBS: Deno.env.get("DENO_JOBS") ?? String(2 * navigator.hardwareConcurrency),
  ...CHROMIUM && { [SHARED_BROWSER]: (await launchChromium(box)).url },
};
const args = ["test", "--allow-all", "--no-check", "--parallel", ...Deno.args];
const { code } = await new Deno.Command(Deno.execPath(), { args, env }).spawn().status;
await box.close();
Deno.exit(code);
