import { assertObjectMatch } from "@std/assert";
import { addressesOf } from "../../lib/site/addresses.ts";

Deno.test("the address shown is one that a tablet can use, or it says why there is none", () => {
  const machine = ["192.0.2.7", "172.17.0.1"];
  const network = ["192.0.2.7:80", "172.17.0.1:80"];
  for (
    const [host, hosts, expected] of [
      ["0.0.0.0", machine, { own: "127.0.0.1:80", network, best: network[0], obstacle: undefined }],
      ["::", machine, { listening: "[::]:80", own: "[::1]:80", network }],
      ["0.0.0.0", [], { best: "127.0.0.1:80", obstacle: "noNetwork" }],
      ["lab", machine, { own: "lab:80", network: null, best: "lab:80", obstacle: undefined }],
      ["::1", machine, { best: "[::1]:80", obstacle: "onlyThisMachine" }],
    ]
  ) assertObjectMatch(addressesOf(host, 80, hosts), expected);
});
