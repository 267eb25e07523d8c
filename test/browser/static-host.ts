import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

const PATH = '/family/card%20games/';
const ELSEWHERE = '/elsewhere';

/** A plain file server, with no headers of Addend's, that has the page in a sub-folder. */
export async function startHost(folder: string) {
  let serve: RequestListener = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (request.url === ELSEWHERE) return void response.setHeader('content-type', 'text/html').end();
    if (!request.url?.startsWith(PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(PATH.length - 1);
    serve(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url: origin + PATH,
    /** An empty page on the same host, outside the sub-folder. */
    elsewhere: origin + ELSEWHERE,
    /** Replaces every file, so that the old version's are gone. */
    deploy(newFolder: string) {
      serve = sirv(newFolder, { dev: true });
    },
    giveTo(program: RequestListener) {
      serve = program;
    },
    stop() {
      server.close().closeAllConnections();
    },
  };
}
