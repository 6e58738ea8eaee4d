// WebSocket frames as a client writes them.

/** `first` is the byte with the final bit and the opcode. `length` is what the header announces. */
export function clientFrame(first, payload, length = payload.length) {
  const bytes = typeof payload === "string" ? new TextEncoder().encode(payload) : payload;
  const long = new DataView(new ArrayBuffer(8));
  long.setBigUint64(0, BigInt(length));
  const lengthBytes = length < 126
    ? [0x80 | length]
    : length < 65536
    ? [0xfe, ...new Uint8Array(long.buffer, 6)]
    : [0xff, ...new Uint8Array(long.buffer)];
  const mask = [0x37, 0xfa, 0x21, 0x3d];
  return [first, ...lengthBytes, ...mask, ...Array.from(bytes, (byte, at) => byte ^ mask[at % 4])];
}
