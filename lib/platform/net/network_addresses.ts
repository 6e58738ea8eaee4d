/** Adapters of containers, virtual machines and VPNs, which a classroom cannot reach. */
const VIRTUAL =
  /^(?:docker|br-|bridge|veth|virbr|lx[cd]|podman|cni|u?tun|tap|wg|tailscale|zt)|vm|box/i;
/** Loopback, and the address that an adapter gives itself when it has no network. */
const UNREACHABLE = /^(?:127|169\.254)\./;

type Adapter = Pick<Deno.NetworkInterfaceInfo, "name" | "family" | "address">;

function adaptersHere(): Adapter[] {
  try {
    return Deno.networkInterfaces();
  } catch {
    return []; // Some sandboxes do not tell.
  }
}

/** This machine's IPv4 addresses on its networks, the one that others likeliest reach first. */
export function networkAddresses(adapters: readonly Adapter[] = adaptersHere()): string[] {
  return adapters.filter(({ family, address }) => family === "IPv4" && !UNREACHABLE.test(address))
    .sort((a, b) => Number(VIRTUAL.test(a.name)) - Number(VIRTUAL.test(b.name)))
    .map(({ address }) => address);
}
