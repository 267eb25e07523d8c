import { AddendError } from '../../cards/errors.js';
import { runFrom, type SourcedRun } from '../../odds/merge.js';
import { readLines, sourceName } from '../input.js';

const LONGEST_RESULT = 2 ** 20;

export async function readRuns(paths: readonly string[]): Promise<SourcedRun[]> {
  const runs: SourcedRun[] = [];
  for (const path of paths) {
    const before = runs.length;
    for await (const { line, text } of objectsIn(path)) {
      runs.push(parseRun(text, line === 1 ? sourceName(path) : `${sourceName(path)} (line ${line})`));
    }
    if (runs.length === before) {
      throw new AddendError('bad-result', `${sourceName(path)} holds no result. Make one with odds --json.`);
    }
  }
  return runs;
}

/** A result is one line, unless a tool such as jq has indented it. */
async function* objectsIn(path: string): AsyncGenerator<{ line: number; text: string }> {
  let line = 0;
  let text = '';
  for await (const next of readLines(path)) {
    if (next.text.trim() === '') continue;
    if (text === '') line = next.number;
    text += next.text;
    const isOpen = line === next.number ? text.trim() === '{' : !next.text.startsWith('}');
    if (isOpen && text.length < LONGEST_RESULT) continue;
    yield { line, text };
    text = '';
  }
  if (text !== '') yield { line, text };
}

function parseRun(text: string, origin: string): SourcedRun {
  try {
    return { ...runFrom(JSON.parse(text)), origin };
  } catch (error) {
    const reason =
      error instanceof AddendError ? error.message : 'This is not JSON. Make it with odds --json.';
    throw new AddendError('bad-result', `${origin}: ${reason}`);
  }
}
