import { assert, assertEquals } from "@std/assert";
import { describeTime, parseDeadline } from "../../../lib/features/contest/round/deadline.ts";
import { seeded } from "../../support/runs.ts";

const local = (...parts) => new Date(...parts).getTime();
const NOW = local(2030, 4, 17, 9, 0);

Deno.test("a deadline is a time today, a date and time, or a length of time", () => {
  for (
    const [typed, time] of [
      ["14:30", local(2030, 4, 17, 14, 30)],
      ["14.30", local(2030, 4, 17, 14, 30)],
      [" 2:30 PM", local(2030, 4, 17, 14, 30)],
      ["12:05am", local(2030, 4, 17, 0, 5)],
      ["12:05pm", local(2030, 4, 17, 12, 5)],
      ["8:00:15", local(2030, 4, 17, 8, 0, 15)],
      ["2031-01-02 03:04", local(2031, 0, 2, 3, 4)],
      ["2031-01-02T03:04:05.678Z", Date.UTC(2031, 0, 2, 3, 4, 5, 678)],
      ["2031-01-02T03:04:05.678901+00:00", Date.UTC(2031, 0, 2, 3, 4, 5, 679)],
      ["2031-01-02T03:04+02:00", Date.UTC(2031, 0, 2, 1, 4)],
      ["2031-01-02 03:04 -0530", Date.UTC(2031, 0, 2, 8, 34)],
      ["45m", NOW + 45 * 60_000],
      ["+45 min", NOW + 45 * 60_000],
      ["1h30m", NOW + 90 * 60_000],
      ["90s", NOW + 90_000],
    ]
  ) assertEquals(parseDeadline(typed, NOW), time, typed);
});

Deno.test("a deadline that could mean two things, or nothing, is refused", () => {
  const refused = "|+|45|1430|24:00|14:60|13:00pm|2031-01-02|2031-02-30 10:00|2031-13-01 10:00|" +
    "01/02/2031 10:00|-5m|tomorrow|14:30 CET";
  for (const typed of refused.split("|")) assertEquals(parseDeadline(typed, NOW), undefined, typed);
});

Deno.test("any text is a real moment or none, and a moment reads back as it is shown", () => {
  const { text, below } = seeded(1);
  for (let round = 0; round < 2000; round++) {
    const time = parseDeadline(text("0129:.-+ Thmsz", 1, 8), NOW);
    assert(time === undefined || !Number.isNaN(new Date(time).getTime()));
    const moment = local(2030, below(12), 1 + below(28), 6 + below(18), below(60), below(2) * 7);
    assertEquals(parseDeadline(describeTime(moment), NOW), moment);
  }
});
