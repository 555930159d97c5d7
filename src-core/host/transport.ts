import { parseFile } from '../reading/parse-file';
import { type Host, type HostCall, hostInputSchemas } from './host';

/** What a failure needs, where asking again will not do: a call to `reclaimGame`, or the player's help. */
type Remedy = 'reclaim' | 'player';

export class HostError extends Error {
  constructor(
    message: string,
    readonly remedy?: Remedy,
  ) {
    super(message);
  }
}

export type HostReply = { ok: true; value: unknown } | { ok: false; message: string; remedy?: Remedy };

/** Carries one call to the host: over IPC in Electron, over HTTP in a browser. */
export type Transport = (call: string, input: unknown) => Promise<HostReply>;

function isHostCall(call: string): call is HostCall {
  return Object.hasOwn(hostInputSchemas, call);
}

/** The host's end: checks each input, and turns any failure into a message. */
export function serveHost(host: Host): Transport {
  return async (call, input) => {
    if (!isHostCall(call)) return { ok: false, message: `There is no request called "${call}".` };
    try {
      const checked = parseFile<unknown>(`The request ${call}`, hostInputSchemas[call], input);
      return { ok: true, value: await host[call](checked as never) };
    } catch (error) {
      const { message, remedy } = error as HostError;
      return { ok: false, message, remedy };
    }
  };
}

/** The page's end. */
export function connectHost(transport: Transport): Host {
  const methods = Object.keys(hostInputSchemas).map((call) => [
    call,
    async (input: unknown): Promise<unknown> => {
      const reply = await transport(call, input);
      if (!reply.ok) throw new HostError(reply.message, reply.remedy);
      return reply.value;
    },
  ]);
  return Object.fromEntries(methods) as Host;
}
