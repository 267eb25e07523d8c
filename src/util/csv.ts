/** One row, quoted as RFC 4180 asks. */
export function csvRow(cells: readonly string[]): string {
  return cells.map((cell) => (/[",\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(',');
}

/** A leading apostrophe stops a spreadsheet from taking text for a formula, a date, a number or a truth. */
export function asSpreadsheetText(text: string): string {
  // In much of the world a spreadsheet also begins a new cell at a semicolon.
  const guarded = text.replace(/([;\t\r\n])(?=[ "]*[=+@-])/g, "$1'");
  return /^\P{L}|\d|^(true|false)\s*$/iu.test(text) ? `'${guarded}` : guarded;
}
