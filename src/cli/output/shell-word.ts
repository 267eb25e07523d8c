/** Text as one argument of a command that a person will paste into this system's shell. */
export function shellWord(text: string, platform: NodeJS.Platform = process.platform): string {
  if (/^[\w./-]+$/.test(text)) return text;
  if (platform !== 'win32') return `'${text.replaceAll("'", "'\\''")}'`;
  // No Windows path holds a double quote. cmd.exe expands %NAME% even inside them, so a % goes outside.
  return text
    .split('%')
    .map((part) => `"${part.replace(/\\+$/, '$&$&')}"`)
    .join('^%');
}
