import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { phoneLimits } from '../../../src-main/hosts/phones/phone-limits';
import { Relay } from '../../../src-main/hosts/phones/relay';
import { startWebHost } from '../../../src-main/hosts/web-host';
import { tempFolder } from '../temp-folder';

const address = '127.0.0.1';
const never = (burst) => ({ burst, perSecond: 0 });

function builtFolder() {
  const folder = tempFolder();
  for (const name of ['phone/assets', 'renderer']) mkdirSync(join(folder, name), { recursive: true });
  writeFileSync(join(folder, 'phone/phone.html'), 'the page');
  writeFileSync(join(folder, 'phone/licences.md'), 'licences');
  writeFileSync(join(folder, 'phone/assets/a.js'), 'the script');
  writeFileSync(join(folder, 'phone/assets/a.js.gz'), gzipSync('the script'));
  writeFileSync(join(folder, 'renderer/index.html'), 'the laptop’s page');
  return folder;
}

/** Resolves to the open socket, or to the status that refused it. */
function dial(url, options) {
  const socket = new WebSocket(url, options);
  socket.closed = new Promise((resolve) => socket.once('close', resolve));
  onTestFinished(() => socket.terminate());
  return new Promise((resolve) => {
    socket.once('open', () => resolve(socket));
    socket.on('error', ({ message }) => resolve(Number(/\d{3}$/.exec(message)?.[0])));
  });
}

async function relayWith(limits = {}, wantedPort = 0) {
  const heard = [];
  const relay = new Relay(join(builtFolder(), 'phone'), 0, (json) => heard.push(JSON.parse(json)), {
    ...phoneLimits,
    ...limits,
  });
  onTestFinished(() => relay.stop());
  const tell = (message) => relay.receive(JSON.stringify(message));
  await tell({ type: 'listen', address, port: wantedPort });
  const { port } = heard[0];
  const origin = `http://${address}:${port}`;
  const all = (type) => heard.filter((message) => message.type === type);
  const get = (path, headers = {}, method = 'GET') =>
    new Promise((resolve, reject) => {
      request(origin, { path, headers, method, agent: false }, async (response) =>
        resolve({ status: response.statusCode, headers: response.headers, body: await buffer(response) }),
      )
        .on('error', reject)
        .end();
    });
  const call = (options = {}, path = '/socket?token=abc') =>
    dial(`ws://${address}:${port}${path}`, { origin, ...options });
  async function admitted(options = {}) {
    const socket = await call(options);
    const { connectionId } = all('connected').at(-1);
    await tell({ type: 'admit', connectionId });
    return { socket, connectionId };
  }
  return { relay, tell, all, get, call, admitted, port };
}

it('serves the phone’s page, compressed where it can be, under a strict policy', async () => {
  const { get, port } = await relayWith();
  const page = await get('/');
  expect(String(page.body)).toBe('the page');
  expect(page.headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(page.headers['content-security-policy']).toContain(`connect-src 'self' ws://127.0.0.1:${port};`);
  expect(String((await get('/assets/a.js')).body)).toBe('the script');
  expect(String(gunzipSync((await get('/assets/a.js', { 'accept-encoding': 'gzip' })).body))).toBe(
    'the script',
  );
});

it('reaches no other file and no host call', async () => {
  const { get, all } = await relayWith();
  const paths = [
    '/index.html',
    '/licences.md',
    '/../renderer/index.html',
    '/assets/%2e%2e/%2e%2e/renderer/index.html',
    '/host/lastOpenGame',
    '/picture/..%2Fcampaign.json?token=abc',
    '/picture/a.png',
  ];
  for (const path of paths) expect((await get(path)).status, path).toBe(404);
  expect((await get('/host/lastOpenGame', {}, 'POST')).status).toBe(405);
  expect(all('wants-picture')).toEqual([]);
});

it('refuses another Host or Origin, and a socket with no Origin or token', async () => {
  const { get, call, all, port } = await relayWith();
  const [host, origin] = [`other.test:${port}`, `http://other.test:${port}`];
  for (const headers of [{ host }, { origin }, { host, origin }, { origin: 'null' }]) {
    expect((await get('/', headers)).status).toBe(403);
    expect(await call({ origin: headers.origin ?? `http://${address}:${port}`, headers })).toBe(403);
  }
  expect(await call({ origin: undefined })).toBe(403);
  expect(await call({}, '/socket')).toBe(403);
  expect(await call({}, '/other?token=abc')).toBe(403);
  expect(all('connected')).toEqual([]);
});

it('carries text both ways, and tells of a phone that goes', async () => {
  const { admitted, all, tell } = await relayWith();
  const { socket, connectionId } = await admitted();
  socket.send('howdy');
  await vi.waitFor(() =>
    expect(all('received')).toEqual([{ type: 'received', connectionId, text: 'howdy' }]),
  );
  void tell({ type: 'send', connectionId, text: 'partner' });
  expect(String((await once(socket, 'message'))[0])).toBe('partner');
  socket.close();
  await vi.waitFor(() => expect(all('disconnected')).toEqual([{ type: 'disconnected', connectionId }]));
});

it('passes on nothing from a socket whose token the page refuses, and tells it why', async () => {
  const { call, all, tell } = await relayWith();
  const socket = await call();
  await new Promise((resolve) => socket.send('let me in', resolve));
  const [{ connectionId, token }] = all('connected');
  expect(token).toBe('abc');
  await tell({ type: 'drop', connectionId, code: 4401 });
  expect(await socket.closed).toBe(4401);
  expect(all('received')).toEqual([]);
});

it('closes a socket that is never admitted, one that falls silent, and a connection that asks nothing', async () => {
  const { call, port } = await relayWith({ greetingMs: 100 });
  expect(await (await call()).closed).toBe(1006);
  const idle = connect(port, address);
  expect(String(await buffer(idle))).toMatch(/^(HTTP\/1.1 408|$)/);
  const { admitted } = await relayWith({ pingMs: 20 });
  expect(await (await admitted({ autoPong: false })).socket.closed).toBe(1006);
});

it('deflates a long message, and leaves a short one as it is', async () => {
  const { admitted, tell } = await relayWith();
  const { socket, connectionId } = await admitted();
  async function bytesOnWire(text: string) {
    const before = socket._socket.bytesRead;
    void tell({ type: 'send', connectionId, text });
    expect(String((await once(socket, 'message'))[0])).toBe(text);
    return socket._socket.bytesRead - before;
  }
  expect(await bytesOnWire('x'.repeat(50_000))).toBeLessThan(500);
  expect(await bytesOnWire('x'.repeat(1000))).toBe(1004);
});

it('counts a socket’s bytes once they are inflated', async () => {
  const { admitted, all } = await relayWith({ bytes: never(25_000) });
  const { socket } = await admitted();
  for (const letter of 'abc') socket.send(letter.repeat(10_000));
  expect(await socket.closed).toBe(1008);
  expect(all('received').map(({ text }) => text[0])).toEqual(['a', 'b']);
});

it.each([true, false])(
  'closes on a message over 256 KB, or a binary one (deflated: %s)',
  async (perMessageDeflate) => {
    const { admitted, all } = await relayWith();
    const { socket } = await admitted({ perMessageDeflate });
    socket.send('x'.repeat(262_144));
    socket.send('x'.repeat(262_145));
    expect(await socket.closed).toBe(1009);
    const other = (await admitted()).socket;
    other.send(Buffer.from('x'));
    expect(await other.closed).toBe(1008);
    expect(all('received').map(({ text }) => text.length)).toEqual([262_144]);
  },
);

it('closes a socket that sends too many messages, pings or bytes, and no other', async () => {
  const { admitted, all } = await relayWith({ messages: never(3), bytes: never(1000) });
  const [talker, pinger, sender, quiet] = [
    await admitted(),
    await admitted(),
    await admitted(),
    await admitted(),
  ];
  for (const text of '12345') talker.socket.send(text);
  expect(await talker.socket.closed).toBe(1008);
  for (const text of '12345') pinger.socket.ping(text);
  expect(await pinger.socket.closed).toBe(1006);
  expect(all('received').map(({ text }) => text)).toEqual(['1', '2', '3']);
  sender.socket.send('x'.repeat(1001), { fin: false });
  expect(await sender.socket.closed).toBe(1006);
  expect(quiet.socket.readyState).toBe(WebSocket.OPEN);
});

it.each([true, false])('closes a socket that does not read (deflated: %s)', async (perMessageDeflate) => {
  const { admitted, all, tell } = await relayWith({ unsentBytes: 1000 });
  const { socket, connectionId } = await admitted({ perMessageDeflate });
  socket.pause();
  for (let count = 0; count < 24; count++) await tell({ type: 'send', connectionId, text: 'x'.repeat(1e6) });
  await vi.waitFor(() => expect(all('disconnected')).toHaveLength(1));
});

it.each(['sockets', 'socketsPerDevice'])('limits %s, and makes room when one goes', async (limit) => {
  const { admitted, call, tell } = await relayWith({ [limit]: 2 });
  const [{ connectionId }] = [await admitted(), await admitted()];
  expect(await call()).toBe(503);
  await tell({ type: 'drop', connectionId });
  expect(await call()).toBeInstanceOf(WebSocket);
});

it.each(['connections', 'connectionsPerDevice'])('limits %s', async (limit) => {
  const { admitted, get } = await relayWith({ [limit]: 1 });
  await admitted();
  await expect(get('/')).rejects.toThrow();
});

it('limits the size of headers, and the rate of requests, sockets included', async () => {
  const { get, call } = await relayWith({ requests: never(2) });
  expect((await get('/', { cookie: 'x'.repeat(8200) })).status).toBe(431);
  expect([(await get('/')).status, (await get('/')).status, (await get('/')).status]).toEqual([
    200, 200, 429,
  ]);
  expect(await call()).toBe(429);
});

it('gets pictures from the page, in turn, and serves nothing else as one', async () => {
  const { get, all, tell } = await relayWith({ picturesAtOnce: 1 });
  const asked = async (index) => (await vi.waitUntil(() => all('wants-picture')[index])).requestId;
  const first = get('/picture/a.png?token=abc');
  await asked(0);
  const second = get('/picture/b.png?token=abc');
  await get('/');
  expect(all('wants-picture')).toMatchObject([{ name: 'a.png', token: 'abc' }]);
  await tell({ type: 'picture', requestId: await asked(0), dataUrl: 'data:image/png;base64,QUJD' });
  expect(await first).toMatchObject({ headers: { 'content-type': 'image/png' }, body: Buffer.from('ABC') });
  await tell({ type: 'picture', requestId: await asked(1), dataUrl: 'data:image/svg+xml;base64,QUJD' });
  expect((await second).status).toBe(404);
});

it('takes the same port after a stop, and another while it is in use', async () => {
  const first = await relayWith();
  const { socket } = await first.admitted();
  expect((await relayWith({}, first.port)).port).not.toBe(first.port);
  await first.relay.stop();
  await socket.closed;
  expect((await relayWith({}, first.port)).port).toBe(first.port);
});

it('listens only on an address that it offers', async () => {
  const { tell, all } = await relayWith();
  await tell({ type: 'listen', address: '127.0.0.2', port: 0 });
  expect(all('failed')).toEqual([
    { type: 'failed', message: 'This computer does not have the address 127.0.0.2.' },
  ]);
});

it('is run by the web host’s latest tab alone, which must have its token', async () => {
  const { url, server } = await startWebHost(join(builtFolder(), 'renderer'), () => Promise.reject());
  onTestFinished(() => void server.close());
  const { origin, host } = new URL(url);
  const link = `${url.replace('http', 'ws')}phones`;
  expect(await dial(`ws://${host}/phones`, { origin })).toBe(403);
  expect(await dial(link, { origin: 'http://other.test' })).toBe(403);
  const next = async (tab) => JSON.parse(String((await once(tab, 'message'))[0]));
  const first = await dial(link, { origin });
  first.send(JSON.stringify({ type: 'listen', address, port: 0 }));
  const { port } = await next(first);
  const phone = await dial(`ws://${address}:${port}/socket?token=abc`, {
    origin: `http://${address}:${port}`,
  });
  const told = [];
  first.on('message', (json) => told.push(JSON.parse(json).type));
  await dial(link, { origin });
  await Promise.all([first.closed, phone.closed]);
  expect(told.at(-1)).toBe('replaced');
});
