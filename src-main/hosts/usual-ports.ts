import { createHash } from 'node:crypto';

/** Below the ports that systems hand out, and above those that browsers refuse. */
const PORTS = { first: 20_000, count: 12_000 };

/** The same for a library at every launch, so that a tab left open and a new one are of one origin, and can talk. */
export function portFor(library: string): number {
  return PORTS.first + (createHash('sha256').update(library).digest().readUInt32BE() % PORTS.count);
}

/** The same at every launch too, so that one firewall rule will do. */
export function phonePortFor(library: string): number {
  return portFor(library) + 1;
}
