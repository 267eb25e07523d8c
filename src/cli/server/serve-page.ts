import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, get, type IncomingMessage, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { type AddendError, badOption, quote } from '../../util/errors.js';
import { PAGE_POLICY } from './page-policy.js';

const PAGE = new URL('../../page/', import.meta.url);
/** Tells a running Addend from any other program on the port. */
const SIGNATURE_HEADER = 'x-addend';
const PROBE_TIMEOUT_MS = 2000;
/** Addresses that mean "every interface", and where a browser on this machine finds them. */
const LOCAL_ADDRESSES: ReadonlyMap<string, string> = new Map([
  ['0.0.0.0', '127.0.0.1'],
  ['::', '::1'],
]);

export type Listening = Pick<AddressInfo, 'address' | 'port'>;

export interface Serving {
  readonly url: string;
  /** Absent if another Addend had the port, so that no server was started. */
  readonly listening?: Listening;
}

/** A busy port is never swapped for another, because the browser keeps its storage per address. */
export async function servePage(host: string, port: number): Promise<Serving> {
  // Node would take an empty host to mean every interface.
  if (host === '') throw listenError('ENOTFOUND', host, port);
  const server = createPageServer();
  try {
    await once(server.listen(port, host), 'listening');
    const listening = server.address() as AddressInfo;
    return { url: urlOf(host, listening.port), listening };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const url = urlOf(host, port);
    if (code === 'EADDRINUSE' && (await isAddend(url))) return { url };
    throw listenError(code, host, port);
  }
}

function createPageServer(): Server {
  if (!existsSync(new URL('index.html', PAGE))) {
    throw badOption('The page has not been built. Run "npm run build" first.');
  }
  // `dev` looks each file up afresh, so a running server survives a rebuild.
  const serveFile = sirv(fileURLToPath(PAGE), { dev: true, etag: true });
  return createServer((request, response) => {
    response.setHeader(SIGNATURE_HEADER, 'table').setHeader('x-content-type-options', 'nosniff');
    // Only a header can forbid framing, or bind the workers.
    response.setHeader('content-security-policy', `${PAGE_POLICY}; frame-ancestors 'none'`);
    // sirv throws on a range that runs backwards. The files are small, and a server may ignore any range.
    delete request.headers.range;
    // A rebuild can take a file away between its being found and read.
    response.on('pipe', (file) => file.on('error', () => response.destroy()));
    if (request.method === 'GET' || request.method === 'HEAD') serveFile(request, response);
    else response.writeHead(405, { allow: 'GET, HEAD' }).end();
  });
}

export function urlOf(host: string, port: number): string {
  const address = LOCAL_ADDRESSES.get(host) ?? host;
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;
}

async function isAddend(url: string): Promise<boolean> {
  try {
    const request = get(url, { agent: false, signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) });
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    response.destroy();
    return SIGNATURE_HEADER in response.headers;
  } catch {
    return false;
  }
}

function listenError(code: string | undefined, host: string, port: number): AddendError {
  const faults: Readonly<Record<string, string>> = {
    EADDRINUSE: `Another program is using port ${port}. Stop it, or choose a port with --port.`,
    EACCES: `You may not listen on port ${port}. Choose one above 1023 with --port.`,
  };
  const badHost = `Cannot listen on ${quote(host)}. Give --host an address of this computer, such as 127.0.0.1.`;
  return badOption(faults[code ?? ''] ?? badHost);
}
