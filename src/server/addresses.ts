import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

/** Where others on this machine's networks can reach the server, if it listens on all of them. */
export function networkAddresses(server: Server): string[] {
  const { address, port } = server.address() as AddressInfo;
  if (address !== '0.0.0.0' && address !== '::') return [];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((network) => `http://${network.address}:${port}`);
}
