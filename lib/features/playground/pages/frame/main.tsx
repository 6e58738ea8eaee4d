// The script of the iframe that a student's code runs in. It only starts the worker, which inherits
// the iframe's content security policy and so cannot load files or open connections. The iframe has
// an opaque origin, so neither it nor the worker can read the page or its storage.
import { readPageData } from "../../../../site/pages/browser.ts";

addEventListener("message", ({ source, ports }: MessageEvent) => {
  if (source !== parent) return;
  // Chromium cannot start a module worker from a `blob:` URL with an opaque origin.
  const address = `data:text/javascript,${encodeURIComponent(readPageData<string>())}`;
  const worker = new Worker(address, { type: "module" });
  worker.postMessage(null, [...ports]);
});
