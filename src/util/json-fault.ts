const TOKEN = /"(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"|[\w.+-]+|[^ \t\r\n]/gu;
const SCALAR = /^(?:-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|".+)$/s;

/** The line, from 1, where bad JSON goes wrong. What `JSON.parse` throws often doesn't say. */
export function jsonFaultLine(text: string): number {
  const closers: string[] = [];
  let wanted: 'value' | 'key' | ':' | ',' = 'value';
  let isJustOpened = false;
  let place = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    place = index;
    const closer = closers.at(-1);
    const opens: boolean = wanted === 'value' && (token === '{' || token === '[');
    if (opens) {
      closers.push(token === '{' ? '}' : ']');
      wanted = token === '{' ? 'key' : 'value';
    } else if (token === closer && (wanted === ',' || isJustOpened)) {
      closers.pop();
      wanted = ',';
    } else if (wanted === 'value' && SCALAR.test(token)) wanted = ',';
    else if (wanted === 'key' && /^"./s.test(token)) wanted = ':';
    else if (token === wanted && token.length === 1 && closer)
      wanted = token === ',' && closer === '}' ? 'key' : 'value';
    else break;
    isJustOpened = opens;
  }
  return text.slice(0, place).split(/\r\n?|\n/).length;
}
