// Drives Firefox and WebKit, Safari's engine, just far enough to open a page and ask it things.
import { assert } from "@std/assert";
import { statOf } from "../../lib/platform/files.ts";
import { hasProgram, sandboxTest, until } from "./gallows.ts";

const FIREFOX = ["firefox-esr", "firefox"].find(hasProgram);
const MINI_BROWSER = ["x86_64", "aarch64"]
  .flatMap((cpu) =>
    ["4.1", "4.0"].map((abi) => `/usr/lib/${cpu}-linux-gnu/webkit2gtk-${abi}/MiniBrowser`)
  )
  .find(statOf);
/** Firefox must not call home.  Every name is this machine. */
const FIREFOX_SETTINGS = {
  "datareporting.policy.dataSubmissionEnabled": false,
  "toolkit.telemetry.enabled": false,
  "app.normandy.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.forceResolve": "127.0.0.1",
  "dom.security.https_first": false,
};

function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

async function openFirefox(box) {
  const profile = box.path("firefox");
  Deno.mkdirSync(profile);
  const settings = Object.entries(FIREFOX_SETTINGS).map(([name, value]) =>
    `user_pref("${name}", ${JSON.stringify(value)});\n`
  );
  box.write("firefox/user.js", settings.join(""));
  const flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"];
  const process = box.spawn([FIREFOX, ...flags], { env: { HOME: box.dir } });
  const [url] = await until(() => /ws:\/\/\S+(?=\r?\n)/.exec(process.stderr));
  const socket = new WebSocket(`${url}/session`);
  await new Promise((resolve) => socket.onopen = resolve);
  const waiting = [];
  socket.onmessage = ({ data }) => {
    const { id, result } = JSON.parse(data);
    waiting[id]?.(result ?? Promise.reject(new Error(data)));
  };
  const call = (method, params = {}) =>
    new Promise((resolve) =>
      socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params }))
    );
  await call("session.new", { capabilities: {} });
  const { context } = await call("browsingContext.create", { type: "tab" });
  return {
    open: (url) => call("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(code) {
      const expression = `JSON.stringify(${code}) ?? "null"`;
      const { result, exceptionDetails } = await call("script.evaluate", {
        expression,
        target: { context },
        awaitPromise: false,
      });
      assert(result, exceptionDetails?.text);
      return JSON.parse(result.value);
    },
    async close() {
      call("browser.close");
      await process.finished;
      socket.close();
    },
  };
}

async function openWebKit(box) {
  const screen = box.spawn(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24"]);
  const [display] = await until(() => /\d+(?=\n)/.exec(screen.stdout));
  const [inspector, port] = [`127.0.0.1:${freePort()}`, freePort()];
  const env = {
    DISPLAY: `:${display}`,
    HOME: box.dir,
    WEBKIT_INSPECTOR_SERVER: inspector,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const browser = box.spawn([MINI_BROWSER, "--automation"], { env });
  box.spawn(["WebKitWebDriver", `--port=${port}`, `--target=${inspector}`]);
  const post = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert(response.ok, value?.message);
    return value;
  };
  const { sessionId } = await until(
    () => post("/session", { capabilities: {} }).catch(() => false),
    "WebKit",
  );
  return {
    open: (url) => post(`/session/${sessionId}/url`, { url }),
    evaluate: (code) =>
      post(`/session/${sessionId}/execute/sync`, { script: `return ${code}`, args: [] }),
    async close() {
      browser.child.kill();
      await browser.finished;
    },
  };
}

const ENGINES = [
  { engine: "Firefox", open: openFirefox, isHere: !!FIREFOX },
  {
    engine: "WebKit",
    open: openWebKit,
    isHere: !!MINI_BROWSER && hasProgram("WebKitWebDriver") && hasProgram("Xvfb"),
  },
];

/** A test for each of the two, which gets a sandbox and a browser. */
export function otherBrowsersTest(name, body) {
  for (const { engine, open, isHere } of ENGINES) {
    sandboxTest(
      `${name}, in ${engine}${isHere ? "" : " (skipped: it is not installed)"}`,
      async (box, test) => {
        const browser = await open(box);
        const find = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
        try {
          await body(box, {
            ...browser,
            shows: (pattern) =>
              until(
                async () => pattern.test(await browser.evaluate("document.body?.innerText")),
                String(pattern),
              ),
            click: (selector) => browser.evaluate(`${find(selector)}.click()`),
            styleOf: (selector, property) =>
              browser.evaluate(`getComputedStyle(${find(selector)}).${property}`),
          }, test);
        } finally {
          await browser.close();
        }
      },
      { ignore: !isHere },
    );
  }
}
