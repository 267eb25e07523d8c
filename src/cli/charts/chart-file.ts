import { closeSync, existsSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { badOption } from '../../util/errors.js';
import { sourceName } from '../input/files.js';
import type { OddsComparison } from '../odds/print-comparison.js';
import type { Study } from '../odds/print-results.js';
import { EXIT_STATUS, note } from '../output/streams.js';

const WRITE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'is in a folder that does not exist. Check the path.',
  EISDIR: 'is a folder. Name a file.',
  EACCES: 'may not be written. Check its permissions.',
};

function writeFault(path: string, error: unknown): string {
  const { code = 'unknown error' } = error as NodeJS.ErrnoException;
  return `${sourceName(path)} ${WRITE_FAULTS[code] ?? `could not be written (${code}).`}`;
}

export interface ChartFile {
  saveStudy(study: Study): void;
  saveComparison(comparison: OddsComparison): void;
}

/** The file that `--svg` names, if any. Only then is the code that draws loaded. */
export async function chartIn({ svg }: { readonly svg?: string }): Promise<ChartFile | undefined> {
  if (svg === undefined) return undefined;
  const save = openChart(svg);
  const { comparisonChart, oddsChart } = await import('./odds-charts.js');
  return {
    saveStudy: (study) => save(oddsChart(study)),
    saveComparison: (comparison) => save(comparisonChart(comparison)),
  };
}

/** Checks now that a chart can be saved, and returns what saves it. Until then the path is left as it was. */
function openChart(path: string): (svg: string) => void {
  // Otherwise a forgotten name would take the next word for one, and might write over a file of rules.
  if (!/\.svg$/i.test(path)) throw badOption('--svg needs a file name that ends in .svg.');
  try {
    const isNew = !existsSync(path);
    closeSync(openSync(path, isNew ? 'wx' : 'r+'));
    if (isNew) rmSync(path);
  } catch (error) {
    throw badOption(writeFault(path, error));
  }
  return (svg) => {
    try {
      writeFileSync(path, svg);
    } catch (error) {
      note(writeFault(path, error));
      process.exitCode = EXIT_STATUS.failed;
    }
  };
}
