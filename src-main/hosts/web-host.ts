import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { json } from 'node:stream/consumers';
import sirv, { type RequestHandler } from 'sirv';
import { limits } from '../../src-core/reading/limits';
import type { Transport } from '../../src-core/host/transport';
import type { Upgrade } from './phones/web-link';

const LOOPBACK = '127.0.0.1';
const CALL_PREFIX = '/host/';
const MAIN_PAGE = /^\/(index\.html)?(\?|$)/;

function refuse(response: ServerResponse, status: number, reason: string): void {
  response
    .writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', Connection: 'close' })
    .end(reason);
}

function startsWithSecret(url: string, secret: string): boolean {
  const given = Buffer.from(url.slice(0, secret.length));
  return given.length === secret.length && timingSafeEqual(given, Buffer.from(secret));
}

/** Other web pages can send requests to loopback, and can point their own names at it. */
function isFromOwnPage({ headers, socket }: IncomingMessage): boolean {
  const ownHost = `${LOOPBACK}:${socket.localPort}`;
  return headers.host === ownHost && (headers.origin === undefined || headers.origin === `http://${ownHost}`);
}

async function answerCall(
  answer: Transport,
  call: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method !== 'POST') return refuse(response, 405, 'Use POST.');
  if (!(Number(request.headers['content-length']) <= limits.savedGameBytes)) {
    return refuse(response, 413, 'The request is too large, or does not say how large it is.');
  }
  const input = await json(request).catch(() => undefined);
  if (input === undefined) return refuse(response, 400, 'The request is not valid JSON.');
  const reply = JSON.stringify(await answer(call, input));
  response.writeHead(200, { 'Content-Type': 'application/json' }).end(reply);
}

/** No request may end the process, which holds the library for every open tab. */
function servePageSafely(
  servePage: RequestHandler,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  // No page asks for a part of a file, and sirv throws at a range that runs backwards.
  delete request.headers.range;
  // It also leaves a file's errors unheard, as when a rebuild has removed the file.
  response.once('pipe', (file) => {
    file.on('error', () => response.destroy());
    response.once('close', () => file.destroy());
  });
  servePage(request, response);
}

/** Serves the built page and the host's calls, all beneath a path that is this launch's token. */
export async function startWebHost(
  pageFolder: string,
  answer: Transport,
  wantedPort = 0,
  phonePort = 0,
): Promise<{ url: string; server: Server }> {
  const tokenPath = `/${randomBytes(16).toString('hex')}`;
  const servePage = sirv(pageFolder);
  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url = '' } = request;
    if (!isFromOwnPage(request) || !startsWithSecret(url, `${tokenPath}/`)) {
      return refuse(response, 403, 'Open the address that Sidewinder printed when it started.');
    }
    response.setHeader('Referrer-Policy', 'same-origin');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('X-Frame-Options', 'DENY');
    request.url = url.slice(tokenPath.length);
    const camera = MAIN_PAGE.test(request.url) ? '(self)' : '()';
    response.setHeader('Permissions-Policy', `camera=${camera}, microphone=(), display-capture=()`);
    if (!request.url.startsWith(CALL_PREFIX)) return servePageSafely(servePage, request, response);
    await answerCall(answer, request.url.slice(CALL_PREFIX.length), request, response);
  }
  const server = createServer((request, response) => {
    serve(request, response).catch((error: Error) =>
      response.headersSent ? response.destroy() : refuse(response, 500, error.message),
    );
  });
  let phones: Promise<Upgrade> | undefined;
  server.on('upgrade', (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    stream.on('error', () => stream.destroy());
    if (!isFromOwnPage(request) || !startsWithSecret(request.url ?? '', `${tokenPath}/phones`)) {
      return void stream.end('HTTP/1.1 403 Forbidden\r\n\r\n', () => stream.destroy());
    }
    phones ??= import('./phones/web-link').then(({ webLink }) =>
      webLink(join(pageFolder, '..', 'phone'), phonePort),
    );
    phones.then((upgrade) => upgrade(request, stream, head)).catch(() => stream.destroy());
  });
  const listen = (port: number): Promise<unknown> => once(server.listen(port, LOOPBACK), 'listening');
  await listen(wantedPort).catch(() => listen(0));
  return { url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${tokenPath}/`, server };
}
