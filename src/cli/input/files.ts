import { createReadStream } from 'node:fs';
import type { Line } from '../../reading/text-lines.js';
import { AddendError, badOption, quote } from '../../util/errors.js';

/** Streams a file, or standard input for `-`, in UTF-8 or UTF-16. */
export async function* readLines(path: string): AsyncGenerator<Line> {
  // The decoders are two dozen modules, which a run with no file need not wait for.
  const { TextLines } = await import('../../reading/text-lines.js');
  const lines = new TextLines(sourceName(path));
  for await (const chunk of readText(path)) yield* lines.add(chunk);
  yield* lines.end();
}

const LONGEST_WHOLE = 2 ** 20;

/** All of a small file, such as a position. */
export async function readWhole(path: string): Promise<string> {
  let whole = '';
  for await (const { text } of readLines(path)) {
    whole += `${text}\n`;
    if (whole.length > LONGEST_WHOLE)
      throw badOption(`${sourceName(path)} is longer than 1 MB. Give one position.`);
  }
  return whole;
}

/** As `decodeText`, a chunk at a time. */
async function* readText(path: string): AsyncGenerator<string> {
  const { getBOMEncoding } = await import('@exodus/bytes/encoding-browser.js');
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? undefined);
      yield decoder.decode(chunk, { stream: true });
    }
    yield decoder?.decode() ?? '';
  } catch (error) {
    throw readFault(path, error);
  }
}

const READ_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'does not exist. Check the path.',
  EISDIR: 'is a folder. Name a file.',
  EACCES: 'may not be read. Check its permissions.',
};

const LONGEST_PATH = 200;

export const sourceName = (path: string): string =>
  path === '-' ? 'Standard input' : quote(path, LONGEST_PATH);

/** Words whatever went wrong in reading a file. */
export function readFault(path: string, error: unknown): AddendError {
  if (error instanceof AddendError) return error;
  const { code = 'unknown error' } = error as NodeJS.ErrnoException;
  const fault = READ_FAULTS[code] ?? `could not be read (${code}). Check the path.`;
  return badOption(`${sourceName(path)} ${fault}`);
}
