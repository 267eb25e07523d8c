import { stripVTControlCharacters } from 'node:util';
import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { phoneAddresses, phoneDirections } from '../../src/cli/server/phone-directions.js';

const at = (...addresses: string[]) => addresses.map((address) => ({ address }));
const UNPLUGGED = { lo: at('127.0.0.1', '::1'), eth0: at('169.254.3.4') };
const LAPTOP = {
  ...UNPLUGGED,
  docker0: at('172.17.0.1'),
  'VirtualBox Host-Only Network': at('192.168.56.1'),
  wlan0: at('fe80::1', '2001:db8::5', '10.0.0.5'),
};

test.each([
  ['0.0.0.0', ['10.0.0.5', '192.168.56.1', '172.17.0.1']],
  ['::', ['10.0.0.5', '2001:db8::5', '192.168.56.1', '172.17.0.1']],
  ['172.17.0.1', ['172.17.0.1']],
  ['127.0.0.1', []],
  ['::1', []],
])('a server on %s is offered at %j', (bound, addresses) => {
  expect(phoneAddresses(bound, LAPTOP)).toEqual(addresses);
});

test('the code holds the likeliest address, and the others are named', () => {
  const lines = phoneDirections({ address: '0.0.0.0', port: 8080 }, LAPTOP).map(stripVTControlCharacters);
  const darkModules = lines
    .filter((line) => /^[█▀]/.test(line))
    .flatMap((line) => [' ▄', ' ▀'].map((dark) => [...line].map((block) => dark.includes(block))));
  expect(darkModules.slice(0, -1)).toEqual(encode('http://10.0.0.5:8080/', { border: 4 }).data);
  expect(lines.slice(-3)).toEqual([
    expect.stringContaining('open http://10.0.0.5:8080/'),
    expect.stringContaining('http://192.168.56.1:8080/ or http://172.17.0.1:8080/'),
    expect.stringContaining('needs HTTPS'),
  ]);
});

test('no code is shown that might lead nowhere', () => {
  expect(phoneDirections({ address: '0.0.0.0', port: 8080 }, UNPLUGGED)[0]).toContain('Join a network');
  expect(phoneDirections(undefined, LAPTOP)[0]).toContain('stop it');
});
