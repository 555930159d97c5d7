import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import type { FromRelay } from '../../../src-core/host/phone-relay';
import { Allowance } from './allowance';
import type { PhoneLimits } from './phone-limits';

interface Phone {
  socket: WebSocket;
  device: string | undefined;
  greeting: NodeJS.Timeout;
}

const POLICY_VIOLATION = 1008;
/** Time for a last message to leave. */
const PARTING_MS = 1000;

/** A whole scene is worth deflating. A patch is sent at once, as it is. */
export const DEFLATED_FROM_BYTES = 4096;

/** The open sockets. It counts and carries their messages, and understands none of them. */
export class PhoneSockets {
  private readonly phones = new Map<string, Phone>();
  private readonly upgrader: WebSocketServer;

  constructor(
    private readonly limits: PhoneLimits,
    private readonly tell: (message: FromRelay) => void,
  ) {
    this.upgrader = new WebSocketServer({
      noServer: true,
      // It also stops a message as it is being inflated.
      maxPayload: limits.messageBytes,
      // The threshold holds only where no context is kept.
      perMessageDeflate: {
        threshold: DEFLATED_FROM_BYTES,
        serverNoContextTakeover: true,
        clientNoContextTakeover: true,
      },
    });
  }

  hasRoomFor(device: string | undefined): boolean {
    const all = [...this.phones.values()];
    const own = all.filter((phone) => phone.device === device);
    return all.length < this.limits.sockets && own.length < this.limits.socketsPerDevice;
  }

  accept(request: IncomingMessage, stream: Duplex, head: Buffer, token: string): void {
    this.upgrader.handleUpgrade(request, stream, head, (socket) => {
      const connectionId = randomUUID();
      const greeting = setTimeout(() => socket.terminate(), this.limits.greetingMs);
      this.phones.set(connectionId, { socket, device: request.socket.remoteAddress, greeting });
      this.read(connectionId, socket, stream);
      socket.pause();
      socket.on('error', () => this.drop(connectionId));
      socket.once('close', () => this.forget(connectionId));
      this.tell({ type: 'connected', connectionId, token });
    });
  }

  admit(connectionId: string): void {
    const phone = this.phones.get(connectionId);
    clearTimeout(phone?.greeting);
    phone?.socket.resume();
  }

  send(connectionId: string, text: string): void {
    const socket = this.phones.get(connectionId)?.socket;
    if (socket && socket.bufferedAmount > this.limits.unsentBytes) socket.terminate();
    else socket?.send(text);
  }

  drop(connectionId: string, code?: number): void {
    const socket = this.phones.get(connectionId)?.socket;
    if (!socket) return;
    this.forget(connectionId);
    socket.close(code);
    // To hear its answer to the close.
    socket.resume();
    setTimeout(() => socket.terminate(), PARTING_MS).unref();
  }

  dropAll(): void {
    for (const connectionId of this.phones.keys()) this.drop(connectionId);
  }

  private forget(connectionId: string): void {
    clearTimeout(this.phones.get(connectionId)?.greeting);
    if (this.phones.delete(connectionId)) this.tell({ type: 'disconnected', connectionId });
  }

  private read(connectionId: string, socket: WebSocket, stream: Duplex): void {
    const messages = new Allowance(this.limits.messages);
    const bytes = new Allowance(this.limits.bytes);
    const inflatedBytes = new Allowance(this.limits.bytes);
    // Counted beneath the messages, so that a slow photo is a sign of life.
    let hasSpoken = true;
    stream.on('data', ({ length }: Buffer) => {
      hasSpoken = true;
      if (!bytes.spend(length)) socket.terminate();
    });
    socket.on('message', (data: Buffer, isBinary) => {
      if (isBinary || !messages.spend() || !inflatedBytes.spend(data.length))
        this.drop(connectionId, POLICY_VIOLATION);
      if (this.phones.has(connectionId)) this.tell({ type: 'received', connectionId, text: data.toString() });
    });
    socket.on('ping', () => messages.spend() || socket.terminate());
    const pings = setInterval(() => {
      if (hasSpoken) socket.ping();
      else socket.terminate();
      hasSpoken = false;
    }, this.limits.pingMs);
    socket.once('close', () => clearInterval(pings));
  }
}
