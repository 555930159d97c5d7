import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import type { FromRelay } from '../../../src-core/host/phone-relay';
import { Allowance } from './allowance';
import type { PageFile } from './page-files';
import type { PhoneLimits } from './phone-limits';
import { PhonePictures } from './phone-pictures';
import { PhoneSockets } from './phone-sockets';

export interface PhoneServer {
  port: number;
  sockets: PhoneSockets;
  pictures: PhonePictures;
  close(): void;
}

export interface PhoneServerOptions {
  address: string;
  port: number;
  files: ReadonlyMap<string, PageFile>;
  limits: PhoneLimits;
  tell: (message: FromRelay) => void;
}

const TOKEN = /\?token=([\w-]{1,64})$/;
const PICTURE_PATH = /^\/picture\/(\w[\w.-]{0,199})$/;
const REMEMBERED_DEVICES = 1024;

function guardingHeaders(host: string): Record<string, string> {
  return {
    // Older Safari does not count a socket as 'self'.
    'Content-Security-Policy': `default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self' data:; img-src 'self' data: blob:; connect-src 'self' ws://${host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
    'Cross-Origin-Resource-Policy': 'same-origin',
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
  };
}

function readUrl({ url = '' }: IncomingMessage): { path: string; token?: string } {
  return { path: url.split('?')[0] ?? '', token: TOKEN.exec(url)?.[1] };
}

function refuse(response: ServerResponse, status: number): void {
  response.writeHead(status, { 'Content-Type': 'text/plain', Connection: 'close' }).end(STATUS_CODES[status]);
}

function sendFile({ headers }: IncomingMessage, response: ServerResponse, file: PageFile): void {
  const gzipped = /\bgzip\b/.test(headers['accept-encoding'] ?? '') ? file.gzipped : undefined;
  const body = gzipped ?? file.plain;
  if (gzipped) response.setHeader('Content-Encoding', 'gzip');
  response
    .writeHead(200, {
      'Content-Type': file.type,
      'Content-Length': body.length,
      // Every other file has its content's hash in its name.
      'Cache-Control': file.type.startsWith('text/html') ? 'no-store' : 'max-age=31536000, immutable',
      Vary: 'Accept-Encoding',
    })
    .end(body);
}

/** Serves the phone's page from memory, and its socket, on one address. */
export async function startPhoneServer(options: PhoneServerOptions): Promise<PhoneServer> {
  const { address, files, limits } = options;
  const sockets = new PhoneSockets(limits, options.tell);
  const pictures = new PhonePictures(limits, options.tell);
  const requestsLeft = new Map<string | undefined, Allowance>();
  const connections = new Set<Socket>();
  const server = createServer({
    maxHeaderSize: limits.headerBytes,
    headersTimeout: limits.greetingMs,
    requestTimeout: limits.greetingMs,
    connectionsCheckingInterval: limits.greetingMs / 2,
  });
  server.maxConnections = limits.connections;

  /** Another site's page can send requests here, and can point its own name at this address. */
  function refusalOf({ headers: { host, origin }, socket, method }: IncomingMessage): number | null {
    if (requestsLeft.size > REMEMBERED_DEVICES) requestsLeft.clear();
    const allowance = requestsLeft.get(socket.remoteAddress) ?? new Allowance(limits.requests);
    requestsLeft.set(socket.remoteAddress, allowance);
    if (!allowance.spend()) return 429;
    if (host !== `${address}:${socket.localPort}`) return 403;
    if (origin !== undefined && origin !== `http://${host}`) return 403;
    return method === 'GET' || method === 'HEAD' ? null : 405;
  }

  server.on('connection', (connection) => {
    const own = [...connections].filter(({ remoteAddress }) => remoteAddress === connection.remoteAddress);
    if (own.length >= limits.connectionsPerDevice) return void connection.destroy();
    connections.add(connection);
    connection.once('close', () => connections.delete(connection));
  });
  server.on('request', (request, response) => {
    const refusal = refusalOf(request);
    if (refusal !== null) return refuse(response, refusal);
    for (const header of Object.entries(guardingHeaders(request.headers.host ?? ''))) {
      response.setHeader(...header);
    }
    const { path, token } = readUrl(request);
    const file = files.get(path);
    const picture = PICTURE_PATH.exec(path)?.[1];
    if (file) sendFile(request, response, file);
    else if (picture && token) pictures.ask(picture, token, response);
    else refuse(response, 404);
  });
  server.on('upgrade', (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    stream.on('error', () => stream.destroy());
    const turnAway = (status: number): void =>
      void stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n\r\n`, () => stream.destroy());
    const refusal = refusalOf(request);
    const { path, token } = readUrl(request);
    if (refusal !== null) return turnAway(refusal);
    if (path !== '/socket' || !token || !request.headers.origin) return turnAway(403);
    if (!sockets.hasRoomFor(request.socket.remoteAddress)) return turnAway(503);
    sockets.accept(request, stream, head, token);
  });

  const listen = (port: number): Promise<unknown> => once(server.listen(port, address), 'listening');
  await listen(options.port).catch(() => listen(0));
  // Such as a failure to accept one connection, which must not end the process that holds the library.
  server.on('error', (error) => console.error(`The phone server: ${error.message}`));
  return {
    port: (server.address() as AddressInfo).port,
    sockets,
    pictures,
    close(): void {
      sockets.dropAll();
      server.close();
      server.closeAllConnections();
    },
  };
}
