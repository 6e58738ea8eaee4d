// The script of the frame that a student's code runs in. It only starts the worker, which inherits
// the frame's policy, and so can load nothing and connect nowhere. The frame has no origin, so
// neither can see the page or what the browser keeps for it.
import { readPageData } from "../../../../site/pages/browser.ts";

addEventListener("message", ({ source, ports }: MessageEvent) => {
  if (source !== parent) return;
  // Chromium starts no module from a `blob:` that has no origin.
  const address = `data:text/javascript,${encodeURIComponent(readPageData<string>())}`;
  const worker = new Worker(address, { type: "module" });
  worker.postMessage(null, [...ports]);
});
