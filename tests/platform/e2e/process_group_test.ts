import { assertEquals } from "@std/assert";
import { CAN_TELL_IDLE, isComputing } from "../../../lib/platform/process/process_group.ts";

Deno.test(
  "a busy child is seen even without a group of its own",
  { ignore: !CAN_TELL_IDLE },
  async () => {
    const child = new Deno.Command("sh", { args: ["-c", "while :; do :; done"] }).spawn();
    try {
      // A process may sleep while it is being loaded.
      let isBusy = false;
      for (let tries = 0; tries < 200 && !isBusy; tries++) isBusy = await isComputing(child.pid);
      assertEquals(isBusy, true);
    } finally {
      child.kill();
      await child.status;
    }
    assertEquals(await isComputing(child.pid), false);
  },
);
