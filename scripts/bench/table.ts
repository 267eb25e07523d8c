export function printRow(subject: string, cells: readonly (string | number)[], note = ''): void {
  console.log(`${subject.padEnd(28)}${cells.map((cell) => String(cell).padStart(9)).join('')}${note}`);
}
