import { once } from 'node:events';
import { createServer, get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { playCommand } from '../../src/cli/commands/play.js';
import { addend, linesOf, start } from './addend.js';

async function startTable(args = ['play', '--no-open', '--port', '0']): Promise<URL> {
  const { stdout, stderr } = start(args);
  const [output] = await Promise.race([once(stdout, 'data'), once(stderr, 'data')]);
  const address = String(output).match(/http:\S+/)?.[0];
  if (!address) throw new Error(`The table did not start. ${output}`);
  return new URL(address);
}

test('with no command, the table is served on this computer only', async () => {
  const url = await startTable(['--no-open', '--port', '0']);
  const response = await fetch(url);
  expect(url.hostname).toBe('127.0.0.1');
  expect(response.status).toBe(200);
  expect(response.headers.get('content-type')).toContain('text/html');
  expect(response.headers.get('content-security-policy')).toMatch(/^default-src 'none';.*frame-ancestors/);
});

test('--host says when no phone can connect, and that offline use needs HTTPS', async () => {
  const [output] = await once(
    start(['play', '--host', '127.0.0.1', '--no-open', '--port', '0']).stdout,
    'data',
  );
  expect(String(output)).toMatch(/No phone can reach it.*\n.*needs HTTPS/);
});

test('--host with no value means every interface', () => {
  const command = playCommand();
  command.parseOptions(['--host', '--no-open']);
  expect(command.opts()).toMatchObject({ host: '0.0.0.0', open: false });
});

test('nothing but the built page is served', async () => {
  const url = await startTable();
  for (const path of [
    '/package.json',
    '/../package.json',
    '/../../package.json',
    '/..%2f..%2fpackage.json',
    '/assets/',
    '/cli/main.js',
    '/../cli/main.js',
    '/%2e%2e/%2e%2e/package.json',
    '/%',
  ]) {
    // Unlike `fetch`, `get` sends the path as it is written.
    const [response] = await once(get(url, { path, agent: false }), 'response');
    expect(response.resume().statusCode, path).toBe(404);
  }
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
});

test('any range is answered with the whole file', async () => {
  const url = await startTable();
  const page = await (await fetch(url)).text();
  for (const range of ['bytes=5-2', 'bytes=-5', 'bytes=0-0', 'bytes=9999999-', 'bytes=1-2,4-5', 'cards']) {
    const response = await fetch(url, { headers: { range } });
    expect([response.status, await response.text()], range).toEqual([200, page]);
  }
});

test('a second Addend points to the first', async () => {
  const url = await startTable();
  expect(await addend(`play --no-open --port ${url.port}`)).toEqual({
    status: 0,
    stdout: `Addend is already running at ${url}\n`,
    stderr: '',
  });
});

test.each([
  ['answers', true],
  ['stays silent', false],
])('a port held by another program that %s is refused', async (_, answers) => {
  const other = createServer((_request, response) => answers && response.end());
  await once(other.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void other.close());
  const { port } = other.address() as AddressInfo;
  const { status, stderr } = await addend(`play --no-open --port ${port}`);
  expect(status).toBe(2);
  expect(linesOf(stderr)).toEqual([expect.stringContaining(`Another program is using port ${port}`)]);
});
