// Plays the browser game in Chromium as a person would: by touch and by keyboard.
import axe from "axe-core";
import { assert, assertEquals } from "@std/assert";
import { pathToFileURL } from "node:url";
import { CHROMIUM, openBrowser } from "./browser.ts";
import { sandboxTest, until } from "./gallows.ts";

const KEY_CODES = { Tab: 9, Enter: 13, Escape: 27, ArrowRight: 39, ArrowDown: 40 };

export const SCREENS = {
  phone: [320, 568],
  tablet: [768, 1024],
  projector: [1920, 1080],
  /** A 1280 by 720 window at 200% zoom. */
  zoomed: [640, 360],
};

export function gamePage(box, browser) {
  const json = JSON.stringify;
  const find = (selector) => `document.querySelector(${json(selector)})`;
  /** Runs `expression`, and waits for it if it is a promise. */
  const evaluate = async (expression) => {
    const options = { expression, returnByValue: true, awaitPromise: true };
    const { result, exceptionDetails } = await browser.send("Runtime.evaluate", options);
    assert(!exceptionDetails, `${expression.slice(0, 200)}: ${result.description}`);
    return result.value;
  };
  const settle = () =>
    evaluate(`new Promise((done) => requestAnimationFrame(() => setTimeout(done)))
      .then(() => document.getAnimations().forEach((animation) => animation.finish()))`);
  const touch = async (point) => {
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  const tapOn = async (element) => {
    await settle();
    const point = await evaluate(`(() => {
      const element = ${element};
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      globalThis.clicked = false;
      element.addEventListener("click", () => globalThis.clicked = true, { once: true });
      return { x: x + width / 2, y: y + height / 2 };
    })()`);
    await touch(point);
    await until(() => evaluate("clicked"), `a tap on ${element}`);
    return point;
  };
  const load = async (method, parameters) => {
    await evaluate("globalThis.isOld = true");
    await browser.send(method, parameters);
    const isReady = `!globalThis.isOld && !!${find("body[data-screen]")}`;
    await until(() => browser.evaluate(isReady), "the page");
  };

  const page = {
    browser,
    evaluate,
    settle,
    /** Writes a page with `gallows play --html`, and opens the file. */
    async make(args, name = "game.html") {
      const { code, stderr } = await box.run(["play", ...args, "--html", name]);
      assertEquals(code, 0, stderr);
      await page.open(pathToFileURL(box.path(name)).href);
    },
    async open(url) {
      await browser.send("Page.navigate", { url: "about:blank" });
      await load("Page.navigate", { url });
    },
    reload: () => load("Page.reload"),
    async emulate([width, height], scheme = "light", motion = "no-preference") {
      const metrics = { width, height, deviceScaleFactor: 1, mobile: false };
      await browser.send("Emulation.setDeviceMetricsOverride", metrics);
      await browser.send("Emulation.setScrollbarsHidden", { hidden: true });
      await browser.send("Emulation.setTouchEmulationEnabled", { enabled: true });
      await browser.send("Emulation.setEmulatedMedia", {
        features: [
          { name: "prefers-color-scheme", value: scheme },
          { name: "prefers-reduced-motion", value: motion },
        ],
      });
      await settle();
    },
    /** Two taps on one spot, with the page's time standing still between them. */
    async doubleTap(selector) {
      await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
      await touch(await tapOn(find(selector)));
      await settle();
      await browser.send("Animation.setPlaybackRate", { playbackRate: 1 });
    },
    tap: (selector) => tapOn(find(selector)),
    async tapKeys(letters) {
      for (const letter of letters) await tapOn(find(`#keys [aria-label=${json(letter)}]`));
    },
    /** Each is a character, or the name of a key. */
    async press(...keys) {
      for (const key of keys) {
        const text = key === "Enter" ? "\r" : key in KEY_CODES ? undefined : key;
        const event = { key, windowsVirtualKeyCode: KEY_CODES[key] ?? (key === " " ? 32 : 0) };
        await browser.send("Input.dispatchKeyEvent", { type: "keyDown", ...event, text });
        await browser.send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
      }
    },
    async fill(selector, text) {
      await evaluate(`${find(selector)}.select()`);
      await browser.send("Input.insertText", { text });
    },
    /** What can be seen of an element's text. */
    text: (selector = "body") =>
      evaluate(`${find(selector)}?.checkVisibility() ? ${find(selector)}.innerText : ""`),
    /** `expression` for each `element` that matches. */
    each: (selector, expression) =>
      evaluate(`[...document.querySelectorAll(${json(selector)})].map((element) => ${expression})`),
    /** The word as it shows, such as `H_nd`. */
    board: async () =>
      (await page.each(".word", `[...element.children].map((c) => c.innerText || "_").join("")`))
        .join(" "),
    focused: () => evaluate("document.activeElement.id || document.activeElement.innerText"),
    /** What axe-core finds wrong with the screen. */
    async violations() {
      await settle();
      if (!await evaluate("'axe' in globalThis")) await evaluate(`${axe.source}; 0`);
      return evaluate(`axe.run({ rules: { "target-size": { enabled: true } } })
        .then(({ violations }) => violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html, failureSummary }) => [id, html, failureSummary].join(": "))))`);
    },
    /** The browser's complaints, such as a script's error or a breach of the page's policy. */
    errors: () => [
      ...browser.eventsOf("Log.entryAdded"),
      ...browser.eventsOf("Runtime.exceptionThrown"),
    ],
  };
  return page;
}

/** `body` gets a page on a phone's screen, the sandbox, and the test's context. */
export function pageTest(name, body) {
  sandboxTest(
    CHROMIUM ? name : `${name} (skipped: Chromium is not installed)`,
    async (box, test) => {
      const browser = await openBrowser(box);
      try {
        const page = gamePage(box, browser);
        await browser.send("Page.enable");
        await page.emulate(SCREENS.phone);
        await body(page, box, test);
        assertEquals(page.errors(), []);
      } finally {
        await browser.close();
      }
    },
    { ignore: !CHROMIUM },
  );
}

/** Serves `files` by path while `use` runs. `/sandboxed` may do no more than run its scripts. */
export async function withSite(files, use) {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const { pathname } = new URL(url);
    const headers = {
      "content-type": `text/${pathname.endsWith(".js") ? "javascript" : "html"}; charset=utf-8`,
      ...pathname === "/sandboxed" && { "content-security-policy": "sandbox allow-scripts" },
    };
    return new Response(files[pathname] ?? "", { headers });
  });
  try {
    await use(`http://127.0.0.1:${server.addr.port}`);
  } finally {
    await server.shutdown();
  }
}
