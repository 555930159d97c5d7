import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { FromRelay } from '../../../src-core/host/phone-relay';
import type { PhoneLimits } from './phone-limits';

interface Wanted {
  name: string;
  token: string;
  response: ServerResponse;
  isAsked: boolean;
}

const PICTURE = /^data:(image\/(?:jpeg|png|webp));base64,/;

/** Asks the laptop's page for pictures, a few at a time. The page alone decides who may have which. */
export class PhonePictures {
  private readonly wanted = new Map<string, Wanted>();

  constructor(
    private readonly limits: PhoneLimits,
    private readonly tell: (message: FromRelay) => void,
  ) {}

  ask(name: string, token: string, response: ServerResponse): void {
    const requestId = randomUUID();
    this.wanted.set(requestId, { name, token, response, isAsked: false });
    const forget = (): void => {
      connection.off('close', forget);
      if (this.wanted.delete(requestId)) this.askForMore();
    };
    // A response that waits behind another on its connection does not close with it.
    const connection = response.req.socket.once('close', forget);
    response.once('close', forget);
    this.askForMore();
  }

  answer(requestId: string, dataUrl: string | null): void {
    const response = this.wanted.get(requestId)?.response;
    if (!response || response.headersSent) return;
    const [start, type] = PICTURE.exec(dataUrl ?? '') ?? [];
    if (!dataUrl || !start) return void response.writeHead(404).end();
    response
      .writeHead(200, { 'Content-Type': type, 'Cache-Control': 'private, max-age=86400' })
      .end(Buffer.from(dataUrl.slice(start.length), 'base64'));
  }

  private askForMore(): void {
    for (const [requestId, wanted] of [...this.wanted].slice(0, this.limits.picturesAtOnce)) {
      if (wanted.isAsked) continue;
      wanted.isAsked = true;
      // A phone that walks out of range must not hold up the rest.
      wanted.response.req.socket.setTimeout(this.limits.pingMs);
      this.tell({ type: 'wants-picture', requestId, name: wanted.name, token: wanted.token });
    }
  }
}
