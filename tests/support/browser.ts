// Drives headless Chromium through its DevTools protocol.
import { findProgram } from "../../lib/platform/find_program.ts";
import { until, WINDOWS } from "./gallows.ts";

export const CHROMIUM = Deno.env.get("CHROMIUM") ??
  (WINDOWS
    ? undefined
    : ["chromium", "chromium-browser", "google-chrome"].map(findProgram).find(Boolean));

export async function openBrowser(box) {
  const process = box.spawn([
    CHROMIUM,
    "--headless",
    "--remote-debugging-port=0",
    `--user-data-dir=${box.path("profile")}`,
    ...["gpu", "quic", "background-networking", "component-update", "sync"].map((x) =>
      `--disable-${x}`
    ),
    "--no-first-run",
    ...Deno.uid() === 0 ? ["--no-sandbox"] : [], // It refuses to start as root otherwise.
    "about:blank",
  ]);
  const [url] = await until(() => /ws:\/\/\S+(?=\r?\n)/.exec(process.stderr));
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
  const { targetId } = await call("Target.createTarget", { url: "about:blank" });
  const { sessionId } = await call("Target.attachToTarget", { targetId, flatten: true });
  const send = (method, params?) => call(method, params, sessionId);
  for (const domain of ["Log", "Network", "Runtime"]) await send(`${domain}.enable`);

  return {
    send,
    eventsOf: (name) => events.filter(({ method }) => method === name).map(({ params }) => params),
    evaluate: async (expression) =>
      (await send("Runtime.evaluate", { expression, returnByValue: true })).result.value,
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
      call("Browser.close");
      await process.finished;
    },
  };
}
