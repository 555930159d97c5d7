import { networkInterfaces } from 'node:os';
import {
  type FromRelay,
  type NetworkAddress,
  type ToRelay,
  toRelaySchema,
} from '../../../src-core/host/phone-relay';
import { rankAddresses } from './addresses';
import { readPageFiles } from './page-files';
import { phoneLimits } from './phone-limits';
import { type PhoneServer, startPhoneServer } from './phone-server';

/** With SIDEWINDER_PHONES_ADDRESS set, that address alone. */
function offeredAddresses(): NetworkAddress[] {
  const only = process.env.SIDEWINDER_PHONES_ADDRESS;
  return rankAddresses(networkInterfaces()).filter(({ address }) => !only || address === only);
}

/** Runs the phone server for the laptop's page. The two exchange JSON, and the page's messages are obeyed in order. */
export class Relay {
  private server: PhoneServer | null = null;
  private queue = Promise.resolve();

  constructor(
    private readonly pageFolder: string,
    private readonly usualPort: number,
    private readonly tellPage: (json: string) => void,
    private readonly limits = phoneLimits,
  ) {}

  receive(json: string): Promise<void> {
    return (this.queue = this.queue
      .then(() => this.obey(toRelaySchema.parse(JSON.parse(json))))
      .catch(({ message }: Error) => this.tell({ type: 'failed', message })));
  }

  stop(): Promise<void> {
    return this.receive(JSON.stringify({ type: 'stop' } satisfies ToRelay));
  }

  private readonly tell = (message: FromRelay): void => this.tellPage(JSON.stringify(message));

  private obey(message: ToRelay): Promise<void> | void {
    switch (message.type) {
      case 'list-addresses':
        return this.tell({ type: 'addresses', addresses: offeredAddresses() });
      case 'listen':
        return this.listen(message.address, message.port || this.usualPort);
      case 'stop':
        return this.close();
      case 'admit':
        return this.server?.sockets.admit(message.connectionId);
      case 'send':
        return this.server?.sockets.send(message.connectionId, message.text);
      case 'drop':
        return this.server?.sockets.drop(message.connectionId, message.code);
      case 'picture':
        return this.server?.pictures.answer(message.requestId, message.dataUrl);
    }
  }

  private async listen(address: string, port: number): Promise<void> {
    this.close();
    if (!offeredAddresses().some((offered) => offered.address === address)) {
      throw new Error(`This computer does not have the address ${address}.`);
    }
    const files = await readPageFiles(this.pageFolder);
    this.server = await startPhoneServer({ address, port, files, limits: this.limits, tell: this.tell });
    this.tell({ type: 'listening', address, port: this.server.port });
  }

  private close(): void {
    this.server?.close();
    this.server = null;
  }
}
