import { networkInterfaces } from 'node:os';
import { Command, Option } from 'commander';
import { addExamples, wholeNumberOption } from '../options.js';
import { print } from '../output/streams.js';
import { style } from '../output/style.js';

const THIS_COMPUTER = '127.0.0.1';

interface PlayOptions {
  readonly port: number;
  readonly host?: string;
  readonly open: boolean;
}

export function playCommand(): Command {
  const command = new Command('play')
    .description('serve the table and open it in a browser (the default)')
    .addOption(
      wholeNumberOption('--port <n>', 'the port to listen on, or 0 for any free one', 0, 65535).default(
        10203,
      ),
    )
    .addOption(
      new Option('--host [host]', 'listen on the network, and print a QR code for a phone').preset('0.0.0.0'),
    )
    .option('--no-open', 'do not open a browser')
    .action(play);
  return addExamples(command, [
    ['addend play', 'play on this computer'],
    ['addend play --port 8080 --no-open', 'only serve, on another port'],
    ['addend play --host', 'let a phone on this network play'],
  ]);
}

async function play({ host, port, open }: PlayOptions): Promise<void> {
  // Loaded here, so that the other commands start without the server.
  const { servePage } = await import('../server/serve-page.js');
  const { phoneDirections } = await import('../server/phone-directions.js');
  const { url, listening } = await servePage(host ?? THIS_COMPUTER, port);
  print(`Addend is ${listening ? 'at' : 'already running at'} ${style.bold(url)}`);
  if (host !== undefined) phoneDirections(listening, networkInterfaces()).forEach(print);
  if (listening) print('Press Ctrl-C to stop.');
  if (open) await openBrowser(url);
}

async function openBrowser(url: string): Promise<void> {
  const sayFailed = (): void => {
    process.stderr.write('No browser could be opened. Open the address yourself.\n');
  };
  try {
    const { default: open } = await import('open');
    const opener = await open(url);
    opener.once('error', sayFailed).once('exit', (status) => status && sayFailed());
  } catch {
    sayFailed();
  }
}
