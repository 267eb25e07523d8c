import { isIPv4 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { listed } from '../../util/words.js';
import { style } from '../output/style.js';
import { type Listening, urlOf } from './serve-page.js';

/** The light margin that scanners need, in modules. */
const QUIET_ZONE = 4;

/** The lines that bring a phone to the table. A server that another Addend started has no `listening`. */
export function phoneDirections(listening: Listening | undefined, interfaces: Interfaces): string[] {
  const directions = listening
    ? directionsTo(listening, interfaces)
    : ['If a phone cannot reach it, stop it and run this command again.'];
  return [...directions, 'Offline use on a phone needs HTTPS: see docs/reference/hosting.md.'];
}

function directionsTo({ address, port }: Listening, interfaces: Interfaces): string[] {
  const [best, ...others] = phoneAddresses(address, interfaces).map((each) => urlOf(each, port));
  if (!best) return ['No phone can reach it. Join a network, and give --host with no value.'];
  const code = renderUnicodeCompact(best, { border: QUIET_ZONE }).split('\n');
  return [
    '',
    // The blocks are the light modules, whatever colours the terminal has.
    ...code.map((line) => style.bgBlack(style.whiteBright(line))),
    `On a phone on the same network, scan the code or open ${style.bold(best)}`,
    ...(others.length > 0 ? [`If that fails, try ${listed(others, 'or')}`] : []),
  ];
}

export type Interfaces = NodeJS.Dict<readonly Pick<NetworkInterfaceInfo, 'address'>[]>;

const EVERY_INTERFACE: readonly string[] = ['0.0.0.0', '::'];
/** Loopback, and IPv6 addresses that need the name of an interface, which no link can carry. */
const OUT_OF_REACH = /^((::ffff:)?127\.|::1$|fe80:)/i;
/** Containers, virtual machines and tunnels, which a phone on the Wi-Fi is seldom part of. */
const VIRTUAL = /^(docker|podman|br-|bridge|veth|virbr|lx[cd]|u?tun|tap|wg|zt|tailscale)|vmnet|vbox|virtual/i;
/** The private ranges, the likeliest for a home network first. */
const HOME_RANGES: readonly RegExp[] = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
const SELF_ASSIGNED = /^169\.254\./;

/** Where a phone might find a server that is listening on `bound`, the likeliest first. */
export function phoneAddresses(bound: string, interfaces: Interfaces): string[] {
  if (!EVERY_INTERFACE.includes(bound)) return OUT_OF_REACH.test(bound) ? [] : [bound];
  return Object.entries(interfaces)
    .flatMap(([name, list = []]) => list.map(({ address }) => ({ address, isVirtual: VIRTUAL.test(name) })))
    .filter(({ address }) => !OUT_OF_REACH.test(address) && !SELF_ASSIGNED.test(address))
    .filter(({ address }) => isIPv4(address) || bound === '::')
    .sort((a, b) => Number(a.isVirtual) - Number(b.isVirtual) || rankOf(a.address) - rankOf(b.address))
    .map(({ address }) => address);
}

function rankOf(address: string): number {
  const range = HOME_RANGES.findIndex((each) => each.test(address));
  return range >= 0 ? range : HOME_RANGES.length + Number(!isIPv4(address));
}
