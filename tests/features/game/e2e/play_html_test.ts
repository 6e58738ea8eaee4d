// `gallows play --html` and `--server`, from outside the page.
import { assert, assertEquals, assertGreater, assertMatch, assertNotMatch } from "@std/assert";
import jsQR from "jsqr";
import { assertRefused, sandboxTest, until } from "../../../support/gallows.ts";
import { pageTest, SCREENS } from "../../../support/game_page.ts";

const PIXELS_PER_MODULE = 4;

/** Reads a code as a camera would see it on a dark terminal: the blocks are light. */
function scan(output) {
  const rows = output.split("\n").filter((line) => /^[█▀▄ ]+$/.test(line))
    .flatMap((line) => ["█▀", "█▄"].map((light) => [...line].map((cell) => light.includes(cell))));
  const [width, height] = [rows[0].length, rows.length].map((size) => size * PIXELS_PER_MODULE);
  const pixels = new Uint8ClampedArray(4 * width * height).map((_, at) => {
    const [x, y] = [(at >> 2) % width, (at >> 2) / width].map((n) =>
      Math.floor(n / PIXELS_PER_MODULE)
    );
    return rows[y][x] ? 255 : 0;
  });
  return jsQR(pixels, width, height, { inversionAttempts: "dontInvert" })?.data;
}

async function serve(box, ...args) {
  const server = box.start(["play", ...args, "--server", "--port=0"]);
  const [, address] = await until(() => /or open: (\S+)\n/.exec(server.stdout));
  return { server, address };
}

sandboxTest("--html writes one small file in which no answer can be read", async (box) => {
  const { code, stderr } = await box.run(["play", "words.txt", "--html", "game.html"]);
  assertEquals([code, /^Wrote game.html/.test(stderr)], [0, true]);
  const page = box.read("game.html");
  const [, data] = /"scrambled":"([\w-]+)"/.exec(page);
  const decoded = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  assertNotMatch(page + decoded, /kissa|sauna|ikkuna/);
  assertMatch(page, /<title>\s*words\s*<\/title>[^]*<noscript>\s*This game needs JavaScript/);
  assertGreater(175_000, page.length);
  assertEquals((await box.run(["play", "words.txt", "--html", "-"])).stdout, page);
  assertGreater(255_000, (await box.run(["play", "--html", "-"])).stdout.length);
});

sandboxTest("--html never replaces a list", async (box) => {
  const list = box.read("words.txt");
  assertRefused(await box.run(["play", "--html", "words.txt"]), /is not a game page.*WORDS --html/);
  assertRefused(await box.run(["play", "words.txt", "--html=words.txt"]), /this command's input/);
  assertRefused(await box.run(["play", "--html=nowhere/game.html"]), /no such file or folder/);
  assertEquals(box.read("words.txt"), list);
});

sandboxTest(
  "--server serves that page at the address in its QR code, and stores nothing",
  async (box) => {
    const { server, address } = await serve(box, "words.txt");
    assertEquals(scan(server.stdout), address);
    assertMatch(server.stdout, /Only this machine can connect/);
    const output = server.stdout;

    const response = await fetch(address);
    assertEquals(await response.text(), (await box.run(["play", "words.txt", "--html=-"])).stdout);
    assertEquals(response.headers.get("set-cookie"), null);
    for (const [path, method, status] of [["/words.txt", "GET", 404], ["/", "POST", 405]]) {
      const refusal = await fetch(address + path, { method });
      await refusal.body.cancel();
      assertEquals(refusal.status, status);
    }
    const sameAddress = ["--host=127.0.0.1", `--port=${new URL(address).port}`];
    assertRefused(await box.run(["play", "--server", ...sameAddress]), /is in use/);

    server.child.kill("SIGTERM");
    const { code, stdout, stderr } = await server.finished;
    assert(code === 0 || Deno.build.os === "windows");
    assertEquals([stdout, stderr, box.files()], [output, "", ["words.txt"]]);
  },
);

pageTest(
  "the projector's code scans, and a friend's link leads to the server",
  async (page, box) => {
    const { address } = await serve(box);
    await page.emulate(SCREENS.projector);
    await page.browser.send("Page.navigate", { url: `${address}/qr` });
    await until(() => page.browser.evaluate("!!document.querySelector('a')"));
    assertMatch(await page.text(), /^Only this machine can connect[^]*Scan the code, or open:/);
    assertEquals(await page.text("a"), address);
    assertEquals(await page.violations(), []);
    const pixels = await page.evaluate(`(async () => {
    const image = new Image();
    image.src = "data:image/svg+xml," + encodeURIComponent(document.querySelector("svg").outerHTML);
    await image.decode();
    const context = new OffscreenCanvas(150, 150).getContext("2d");
    context.drawImage(image, 0, 0, 150, 150);
    return [...context.getImageData(0, 0, 150, 150).data];
  })()`);
    assertEquals(jsQR(Uint8ClampedArray.from(pixels), 150, 150).data, address);

    await page.open(address);
    await page.tap("#friend-button");
    await page.fill("#secret", "sauna");
    await page.tap("#make-link");
    await page.tap("#copy");
    await until(async () => /Copied/.test(await page.text("#link-note")));
    const link = await page.evaluate("document.getElementById('link').value");
    assert(link.startsWith(`${address}/#word=`));
    await page.open(link);
    assertEquals(await page.board(), "_____");
  },
);
