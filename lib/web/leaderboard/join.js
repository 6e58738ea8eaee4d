// The command that a player types to join.
import { byId, say } from "../shared/dom.js";

const THIS_MACHINE = /^(?:localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** The page's own address, unless that means "this machine" and the server knows a better one. */
function socketAddress({ address }) {
  const isLocal = THIS_MACHINE.test(location.hostname);
  if (isLocal && address) return { url: `ws://${address}`, isLocal: false };
  // Behind a proxy the last slash matters: /contest/ is passed on, and /contest is not.
  const path = location.pathname === "/" ? "" : location.pathname;
  const origin = location.origin.replace(/^http/, "ws").replace("//0.0.0.0", "//127.0.0.1");
  const url = origin + path;
  return { url: /^[\w:/.%-]+$/.test(url) ? url : `"${url}"`, isLocal };
}

/** Shows a command that can break between these parts, and never inside one that fits a line. */
function showCommand(id, parts) {
  if (byId(id).textContent === parts.join(" ")) return;
  const spans = parts.map((textContent) =>
    Object.assign(document.createElement("span"), { textContent })
  );
  byId(id).replaceChildren(...spans.flatMap((span) => [" ", span]).slice(1));
}

export function drawJoin(contest, open) {
  const { url, isLocal } = socketAddress(contest);
  const [identity, help] = contest.needsToken
    ? ["--token TOKEN", "Replace TOKEN with your own, from the organiser."]
    : ["--name NAME", "Replace NAME with yours, in quotes if it has a space."];
  const rules = contest.rules.lettersOnly || contest.unseen ? ["--rules classic"] : [];
  showCommand("join", ["gallows connect", url, identity, "python3 solver.py"]);
  showCommand("starter", ["gallows init python", ...rules]);
  say("join-help", help);
  byId("local").hidden = !isLocal;
  byId("joining").hidden = !open;
}

byId("copy").addEventListener("click", async () => {
  getSelection().selectAllChildren(byId("join"));
  // A page over plain HTTP has no clipboard API, and a classroom's usually is one.
  const copied = await navigator.clipboard?.writeText(byId("join").textContent).then(
    () => true,
    () => false,
  );
  say("copy", copied || document.execCommand("copy") ? "Copied" : "Selected");
  setTimeout(() => say("copy", "Copy"), 2000);
});
