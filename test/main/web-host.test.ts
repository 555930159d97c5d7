import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { freshCampaign } from '../../src-core/campaign/game';
import { games } from '../../src-core/formats/savable-games';
import { serveHost } from '../../src-core/host/transport';
import { startWebHost } from '../../src-main/hosts/web-host';
import { Library } from '../../src-main/library/library';
import { tempFolder } from './temp-folder';

async function webHost(port = 0) {
  const folder = tempFolder();
  mkdirSync(join(folder, 'page'));
  writeFileSync(join(folder, 'page', 'index.html'), 'the page');
  writeFileSync(join(folder, 'private.txt'), 'private');
  const { url, server } = await startWebHost(
    join(folder, 'page'),
    serveHost(new Library(join(folder, 'library'), games)),
    port,
  );
  onTestFinished(() => void server.close());
  const { pathname, origin } = new URL(url);
  const send = (path, headers = {}, body = undefined) =>
    new Promise((resolve, reject) => {
      request(url, { path, headers, method: body ? 'POST' : 'GET', agent: false }, async (response) =>
        resolve({ status: response.statusCode, body: await text(response) }),
      )
        .on('error', reject)
        .end(body);
    });
  return { send, home: pathname, call: `${pathname}host/lastOpenGame`, origin, server, folder };
}

it('serves the page and the calls, on loopback only', async () => {
  const { send, home, call, origin, server } = await webHost();
  expect(server.address().address).toBe('127.0.0.1');
  expect(await send(home)).toEqual({ status: 200, body: 'the page' });
  expect(await send(call, { origin }, '{}')).toEqual({ status: 200, body: '{"ok":true,"value":null}' });
});

it('refuses a missing token, and the token of another launch', async () => {
  const [{ send }, other] = [await webHost(), await webHost()];
  for (const path of ['/', '/host/lastOpenGame', other.call])
    expect((await send(path, {}, '{}')).status).toBe(403);
});

it.each([{ host: 'elsewhere.test' }, { origin: 'http://elsewhere.test' }, { origin: 'null' }])(
  'refuses %j',
  async (headers) => {
    const { send, call, home } = await webHost();
    expect((await send(call, headers, '{}')).status).toBe(403);
    expect((await send(home, headers)).status).toBe(403);
  },
);

it('serves nothing from outside the built page', async () => {
  const { send, home } = await webHost();
  for (const path of [
    '../private.txt',
    '..%2Fprivate.txt',
    '%2e%2e/private.txt',
    '..\\private.txt',
    '%E0%A4%A',
  ])
    expect((await send(home + path)).status).toBe(404);
});

it.each(['..', '../outside', '..\\outside', 'default/../..', 'C:outside', '.'])(
  'neither reads nor writes outside the library, given the name %s',
  async (name) => {
    const { send, home, folder } = await webHost();
    for (const [call, input] of [
      ['readPicture', { campaign: 'default', name: `${name}/../../private.txt` }],
      ['readGame', { campaign: name, id: 'campaign' }],
      ['deleteGame', { campaign: 'default', id: name }],
      ['restoreBackup', { ref: { campaign: 'default', id: 'campaign' }, name }],
      ['createGame', { campaign: name, gameId: 'campaign', state: freshCampaign('Stray', 'seed') }],
      ['copyCampaign', { from: 'default', to: name }],
      ['exportCampaign', { campaign: name }],
      ['addPicture', { campaign: name, dataUrl: 'data:image/png;base64,AAAA' }],
    ]) {
      const { body } = await send(`${home}host/${call}`, {}, JSON.stringify(input));
      expect(JSON.parse(body)).toEqual({
        ok: false,
        message: expect.stringContaining('Not a plain file name'),
      });
    }
    expect(readdirSync(folder)).toEqual(['page', 'private.txt']);
  },
);

it('answers a malformed, oversized or unknown call with a reason', async () => {
  const { send, call, home } = await webHost();
  expect((await send(call, {}, '{')).status).toBe(400);
  expect((await send(call, { 'content-length': 2 ** 28 }, '{}')).status).toBe(413);
  expect((await send(`${home}host/constructor`, {}, '{}')).body).toContain('There is no request called');
});

it.each(['bytes=50-10', 'bytes=5-2', 'bytes=-', 'bytes=1-99999999999999999999', 'pages=x'])(
  'sends the whole page for the range %s',
  async (range) => {
    const { send, home } = await webHost();
    expect(await send(home, { range })).toEqual({ status: 200, body: 'the page' });
  },
);

it('outlives a request for a page that a rebuild has removed', async () => {
  const { send, home, call, folder } = await webHost();
  rmSync(join(folder, 'page', 'index.html'));
  await expect(send(home)).rejects.toThrow('socket hang up');
  expect((await send(call, {}, '{}')).status).toBe(200);
});

it('answers a call that throws with a reason', async () => {
  const { url, server } = await startWebHost(tempFolder(), () => Promise.reject(new Error('No luck.')));
  onTestFinished(() => void server.close());
  const response = await fetch(`${url}host/lastOpenGame`, { method: 'POST', body: '{}' });
  expect([response.status, await response.text()]).toEqual([500, 'No luck.']);
});

it('takes another port where its own is in use', async () => {
  const { port } = (await webHost()).server.address();
  const { send, home, server } = await webHost(port);
  expect(server.address().port).not.toBe(port);
  expect((await send(home)).status).toBe(200);
});
