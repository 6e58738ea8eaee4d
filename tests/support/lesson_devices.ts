// A room full of devices in one Chromium. Each has storage of its own, and no secure context.
import { assertEquals } from "@std/assert";
import axe from "axe-core";
import { CHROMIUM, openBrowser } from "./browser.ts";
import { sandboxTest, until } from "./gallows.ts";

/** Ends the animations, and with them the moment after a change in which a page ignores taps. */
const SETTLE = `for (const animation of document.getAnimations()) {
  if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
}`;

async function connect(url) {
  const socket = new WebSocket(url);
  await new Promise((resolve) => socket.onopen = resolve);
  const [waiting, errors] = [[], []];
  socket.onmessage = ({ data }) => {
    const { id, result, method } = JSON.parse(data);
    waiting[id]?.(result ?? Promise.reject(new Error(data)));
    const isError = method === "Runtime.exceptionThrown" || /Content Security Policy/.test(data);
    if (id === undefined && isError) errors.push(data);
  };
  const call = (method, params = {}, sessionId = undefined) =>
    new Promise((resolve) => {
      socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params, sessionId }));
    });
  return { call, errors, socket };
}

async function openDevice({ call }, address, [width, height], context = undefined) {
  const { browserContextId } = context ??
    await call("Target.createBrowserContext", { disposeOnDetach: true });
  const target = { url: "about:blank", browserContextId, newWindow: true };
  const { targetId } = await call("Target.createTarget", target);
  const { sessionId } = await call("Target.attachToTarget", { targetId, flatten: true });
  const send = (method, params = {}) => call(method, params, sessionId);
  const evaluate = async (expression) =>
    (await send("Runtime.evaluate", { expression, returnByValue: true, awaitPromise: true }))
      .result.value;
  const find = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
  const aimAt = (selector) =>
    evaluate(`(() => {
      ${SETTLE}
      const element = ${find(selector)};
      if (!element?.checkVisibility()) return;
      element.scrollIntoView({ block: "center" });
      globalThis.wasHit = false;
      element.addEventListener("click", () => wasHit = true, { once: true });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    })()`);
  const click = async (point, clickCount) => {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount });
    }
  };
  const device = {
    browserContextId,
    send,
    evaluate,
    text: async (selector = "body") => await evaluate(`${find(selector)}?.innerText`) ?? "",
    shows: (pattern) => until(async () => pattern.test(await device.text()), String(pattern)),
    has: (selector) => until(() => evaluate(`!!${find(selector)}`), selector),
    resize: (width, height) =>
      send("Emulation.setDeviceMetricsOverride", {
        width,
        height,
        deviceScaleFactor: 1,
        mobile: false,
      }),
    /** A tap that misses, as the page changes under it, is made again. A second tap follows it. */
    async tap(selector, times = 1) {
      await send("Animation.setPlaybackRate", { playbackRate: 0 });
      const point = await until(async () => {
        const point = await aimAt(selector);
        if (point) await click(point, 1);
        // A page that a link led to knows nothing of the tap.
        return point && await evaluate("globalThis.wasHit !== false").catch(() => true) && point;
      }, `a tap on ${selector}`);
      if (times > 1) await click(point, 2);
      await send("Animation.setPlaybackRate", { playbackRate: 1 });
    },
    async press(keys) {
      for (const key of keys) {
        await send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key });
      }
    },
    /** Types into a field in place of what it has, and presses Enter. */
    async enter(selector, text) {
      await device.has(selector);
      await evaluate(`${find(selector)}.focus(), ${find(selector)}.select()`);
      await send("Input.insertText", { text });
      const enter = { key: "Enter", windowsVirtualKeyCode: 13, text: "\r" };
      for (const type of ["keyDown", "keyUp"]) {
        await send("Input.dispatchKeyEvent", { type, ...enter });
      }
    },
    async reload() {
      await evaluate("globalThis.isOld = true");
      await send("Page.reload");
      await until(() => evaluate("!globalThis.isOld").catch(() => false), "the reloaded page");
    },
    /** What axe-core finds wrong with the screen, and whether it is too wide. */
    async faults() {
      await evaluate(SETTLE);
      if (!await evaluate("'axe' in globalThis")) await evaluate(`${axe.source}; 0`);
      return evaluate(`axe.run({ preload: false }).then(({ violations }) => [
        ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ": " + html)),
        ...document.documentElement.scrollWidth > innerWidth ? ["too wide"] : [],
      ])`);
    },
  };
  for (const domain of ["Log", "Runtime", "Network"]) await send(`${domain}.enable`);
  await device.resize(width, height);
  await send("Page.navigate", { url: address.replace("127.0.0.1", "school.test") });
  return device;
}

/** A test that gets a sandbox, and a function that opens an address on a new device or tab. */
export function devicesTest(name, body) {
  sandboxTest(
    name + (CHROMIUM ? "" : " (skipped: Chromium is not installed)"),
    async (box, test) => {
      const browser = await openBrowser(box);
      const connection = await connect(browser.url);
      try {
        await body(box, (...args) => openDevice(connection, ...args), test);
        assertEquals(connection.errors, []);
      } finally {
        connection.socket.close();
        await browser.close();
      }
    },
    { ignore: !CHROMIUM },
  );
}
