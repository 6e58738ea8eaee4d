// Uses the playground's page in any of the browsers, through nothing but `evaluate`.
import { assert } from "@std/assert";
import { delay } from "@std/async/delay";
import { until } from "./gallows.ts";

/** Starts `gallows playground`, and gives its address. */
export async function servePlaygroundIn(box, args = []) {
  const process = box.start(["playground", "--port=0", ...args]);
  const [, address] = await until(() => /(http:\/\/[\d.:]+)\n$/.exec(process.stdout));
  return address;
}

/** What a student can do. Python takes long to start on a busy machine, so it waits for minutes. */
export function studentAt(browser) {
  const find = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
  const textOf = async (selector) => await browser.evaluate(`${find(selector)}?.textContent`) ?? "";
  const student = {
    textOf,
    async sees(selector, pattern = /./) {
      for (const end = Date.now() + 120_000; Date.now() < end; await delay(25)) {
        const text = await textOf(selector).catch(() => "");
        if (pattern.test(text)) return text;
      }
      assert(false, `${selector} never showed ${pattern}: ${await textOf("main")}`);
    },
    click: (selector) => browser.evaluate(`${find(selector)}.click()`),
    fill: (selector, value) =>
      browser.evaluate(`(${find(selector)}.value = ${JSON.stringify(value)},
        ${find(selector)}.dispatchEvent(new Event("input")))`),
    code: () =>
      browser.evaluate(
        `Array.from(document.querySelectorAll(".cm-line"), (line) => line.textContent).join("\\n")`,
      ),
    /** Chooses a file with Open. */
    async opens(name, code) {
      await browser.evaluate(`(() => {
        const chosen = new DataTransfer();
        chosen.items.add(new File([${JSON.stringify(code)}], ${JSON.stringify(name)}));
        Object.assign(${find("#file")}, { files: chosen.files }).dispatchEvent(new Event("change"));
      })()`);
      await until(async () => (await student.code()).startsWith(code.slice(0, 300)), "the file");
    },
    /** Waits for what is going on to end, and gives what a screen reader is told. */
    async outcome() {
      await student.sees('#stop[aria-disabled="true"]');
      return await textOf("#announcement");
    },
    async runs(name, code, button = "#run") {
      await student.opens(name, code);
      await student.click(button);
      return await student.outcome();
    },
  };
  return student;
}
