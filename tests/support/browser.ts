// Drives headless Chromium through its DevTools protocol.
import { findProgram } from "../../lib/platform/process/program.ts";
import { sandboxTest, until, WINDOWS } from "./gallows.ts";

export const CHROMIUM = Deno.env.get("CHROMIUM") ??
  (WINDOWS
    ? undefined
    : ["chromium", "chromium-browser", "google-chrome"].map(findProgram).find(Boolean));

/** The variable in which tests/run.ts gives the address of the Chromium that all tests share. */
export const SHARED_BROWSER = "GALLOWS_TEST_BROWSER";

/** Starts Chromium. Every name is this machine, and only `localhost` would be a secure context. */
export async function launchChromium(box) {
  const process = box.spawn([
    CHROMIUM,
    "--headless",
    "--remote-debugging-port=0",
    `--user-data-dir=${box.path("profile")}`,
    ...["gpu", "quic", "background-networking", "component-update", "sync"].map((x) =>
      `--disable-${x}`
    ),
    "--no-first-run",
    "--host-resolver-rules=MAP * 127.0.0.1",
    "--no-proxy-server",
    ...Deno.uid() === 0 ? ["--no-sandbox"] : [], // It refuses to start as root otherwise.
    "about:blank",
  ]);
  const [url] = await until(() => /ws:\/\/\S+(?=\r?\n)/.exec(process.stderr));
  return { url, process };
}

/** Opens a window with storage of its own, in the shared Chromium or else in a new one. */
export async function openBrowser(box) {
  const shared = Deno.env.get(SHARED_BROWSER);
  const { url, process } = shared ? { url: shared } : await launchChromium(box);
  const socket = new WebSocket(url);
  await new Promise((resolve) => socket.onopen = resolve);
  const [waiting, events] = [[], []];
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if ("id" in message) waiting[message.id](message.result ?? Promise.reject(new Error(data)));
    else events.push(message);
  };
  const call = (method, params = {}, sessionId?) =>
    new Promise((resolve) => {
      socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params, sessionId }));
    });
  const { browserContextId } = await call("Target.createBrowserContext", { disposeOnDetach: true });
  const target = { url: "about:blank", browserContextId, newWindow: true };
  const { targetId } = await call("Target.createTarget", target);
  const { sessionId } = await call("Target.attachToTarget", { targetId, flatten: true });
  const send = (method, params?) => call(method, params, sessionId);
  for (const domain of ["Log", "Network", "Runtime"]) await send(`${domain}.enable`);

  const evaluate = async (expression) =>
    (await send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
  const text = async () => await evaluate("document.body?.innerText") ?? "";

  return {
    url,
    send,
    saveDownloadsIn: (downloadPath) =>
      call("Browser.setDownloadBehavior", { behavior: "allow", downloadPath, browserContextId }),
    evaluate,
    text,
    shows: (pattern) => until(async () => pattern.test(await text()), String(pattern)),
    open: (url) => send("Page.navigate", { url }),
    /** What went wrong in the page: its exceptions, and what the browser refused to load. */
    complaints() {
      return [...this.eventsOf("Log.entryAdded"), ...this.eventsOf("Runtime.exceptionThrown")];
    },
    eventsOf: (name) => events.filter(({ method }) => method === name).map(({ params }) => params),
    async emulate(width, height, scheme) {
      await send("Emulation.setDeviceMetricsOverride", {
        width,
        height,
        deviceScaleFactor: 1,
        mobile: false,
      });
      await send("Emulation.setEmulatedMedia", {
        features: [{ name: "prefers-color-scheme", value: scheme }],
      });
    },
    async press(key, windowsVirtualKeyCode, text?) {
      for (const type of ["keyDown", "keyUp"]) {
        await send("Input.dispatchKeyEvent", { type, key, windowsVirtualKeyCode, text });
      }
    },
    async close() {
      if (process) call("Browser.close");
      else socket.close();
      await (process?.finished ?? new Promise((resolve) => socket.onclose = resolve));
    },
  };
}

/** A test that gets a sandbox and a browser. */
export function browserTest(name, body) {
  const remark = CHROMIUM ? "" : " (skipped: Chromium is not installed)";
  sandboxTest(name + remark, async (box, test) => {
    const browser = await openBrowser(box);
    try {
      await body(box, browser, test);
    } finally {
      await browser.close();
    }
  }, { ignore: !CHROMIUM });
}
