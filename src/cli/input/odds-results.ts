import { resultFrom, type SourcedResult } from '../../odds/merge.js';
import type { Line } from '../../reading/text-lines.js';
import { AddendError } from '../../util/errors.js';
import { jsonFaultLine } from '../../util/json-fault.js';
import { readLines, sourceName } from './files.js';

const LONGEST_VALUE = 2 ** 24;

export async function readResults(paths: readonly string[]): Promise<SourcedResult[]> {
  const results: SourcedResult[] = [];
  for (const path of paths) {
    const before = results.length;
    for await (const value of valuesIn(path)) {
      for (const result of resultsIn(value, sourceName(path))) results.push(result);
    }
    if (results.length === before) {
      throw new AddendError('bad-result', `${sourceName(path)} holds no result. Make one with odds --json.`);
    }
  }
  return results;
}

/** Each JSON value, with the number of its first line. It has only one, unless a tool such as jq has indented it. */
async function* valuesIn(path: string): AsyncGenerator<Line> {
  let number = 0;
  let text = '';
  let depth = 0;
  for await (const line of readLines(path)) {
    if (text === '' && line.text.trim() === '') continue;
    if (text === '') number = line.number;
    text += `${line.text}\n`;
    const marks = line.text
      .replace(/\\./g, '')
      .replace(/"[^"]*"/g, '"')
      .trimEnd();
    depth += marks.split(/[[{]/).length - marks.split(/[\]}]/).length;
    // A result that was cut short must not swallow the next.
    const goesOn = line.number > number || /[[{,}]$/.test(marks);
    if (depth > 0 && goesOn && text.length < LONGEST_VALUE) continue;
    yield { number, text };
    [text, depth] = ['', 0];
  }
  if (text !== '') yield { number, text };
}

/** One result, or an array of them. */
function resultsIn({ number, text }: Line, source: string): SourcedResult[] {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    const line = number + jsonFaultLine(text) - 1;
    throw new AddendError(
      'bad-result',
      `${source} (line ${line}): This is not JSON. Make it with odds --json.`,
    );
  }
  const origin = number === 1 ? source : `${source} (line ${number})`;
  if (!Array.isArray(data)) return [sourcedResult(data, origin)];
  return data.map((item, at) => sourcedResult(item, `${origin} (result ${at + 1})`));
}

function sourcedResult(data: unknown, origin: string): SourcedResult {
  try {
    return { ...resultFrom(data), origin };
  } catch (error) {
    throw error instanceof AddendError ? new AddendError('bad-result', `${origin}: ${error.message}`) : error;
  }
}
