import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Serves the built page on a free port for as long as `use` takes. */
export async function withTable(use: (url: string) => Promise<void>): Promise<void> {
  const server = spawn(process.execPath, [MAIN, 'play', '--no-open', '--port', '0']);
  try {
    const [output] = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
    const url = /http:\S+/.exec(String(output))?.[0];
    if (!url) throw new Error(`The table did not start. ${output}`);
    await use(url);
  } finally {
    server.kill();
  }
}
