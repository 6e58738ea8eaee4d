import type { Fifos } from "../../platform/files/fifos.ts";
import { writeAllSync } from "../../platform/files/write_all.ts";
import type { Job } from "../../platform/threads.ts";
import type { Script } from "../../protocol/dialogue.ts";
import { Exchange, type ExchangeReport } from "../exchange.ts";
import { READ_BYTES } from "../link.ts";
import { Progress } from "../progress.ts";
import { Pacer } from "./pacer.ts";

interface FifoInput {
  script: Script;
  fifos: Fifos;
  progress: SharedArrayBuffer;
}

/** Encodes replies into one buffer. Calling an encoder costs more than copying a short line. */
function replyEncoder(): (text: string) => Uint8Array {
  const encoder = new TextEncoder();
  const bytes = new Uint8Array(384);
  const views = Array.from({ length: bytes.length + 1 }, (_, length) => bytes.subarray(0, length));
  return (text) => {
    if (3 * text.length > bytes.length) return encoder.encode(text);
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code >= 0x80) return views[encoder.encodeInto(text, bytes).written];
      bytes[i] = code;
    }
    return views[text.length];
  };
}

function play({ script, fifos, progress }: FifoInput): ExchangeReport {
  // Each open waits for the solver's end, so they come in the order of its redirections.
  const input = Deno.openSync(fifos.input, { write: true });
  const output = Deno.openSync(fifos.output, { read: true });
  const exchange = new Exchange(script, new Progress(progress));
  const buffer = new Uint8Array(READ_BYTES);
  const encode = replyEncoder();
  const pacer = new Pacer();
  let listening = true;
  while (!exchange.over) {
    const reply = exchange.nextReply();
    if (reply !== undefined) {
      try {
        if (listening) writeAllSync(input, encode(reply));
      } catch (error) {
        if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
        listening = false; // What it has written ahead still counts.
      }
      exchange.progress.replied();
    } else if (!exchange.over) {
      pacer.pause();
      const length = output.readSync(buffer);
      exchange.receive(length === null ? null : buffer.subarray(0, length));
    }
  }
  // The output stays open, or a solver's last words would kill it with SIGPIPE.
  input.close();
  return exchange.report();
}

/** Plays an exchange with blocking reads and writes on two named pipes. */
export const fifoJob: Job<FifoInput, ExchangeReport> = { name: "fifo", run: play };
