import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { FIGURES_FILE, measureInStrides, readFigures, storeFigure } from './odds/figures.js';
import { JOBS } from './odds/jobs.js';
import { MANUAL_PAGE, withTables } from './odds/tables.js';

const { values } = parseArgs({
  options: { only: { type: 'string', default: '' }, missing: { type: 'boolean', default: false } },
});

for (const job of JOBS) {
  const title = `${job.section} ${job.game} ${job.name}`;
  const stored = values.missing ? readFigures()[job.section][job.game]?.[job.name] : undefined;
  if (!title.includes(values.only) || stored?.range === job.range) continue;
  // Each is stored as it comes, so that --missing can take up a run that was stopped.
  for (const figure of measureInStrides(job, stored)) {
    storeFigure(job, figure);
    console.log(`${title}: ${figure.won} of ${figure.deals}`);
  }
}

writeFileSync(MANUAL_PAGE, withTables(readFileSync(MANUAL_PAGE, 'utf8'), readFigures()));
execSync(`npx biome format --write ${FIGURES_FILE}`, { stdio: 'inherit' });
