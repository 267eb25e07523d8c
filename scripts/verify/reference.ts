import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cardCode, type Deck } from '../../src/cards/card.js';
import type { DealRange, NumberedDeal } from '../../src/cards/deals.js';
import { AddendError } from '../../src/util/errors.js';

export const deckLine = (deck: Deck): string => deck.map(cardCode).join(' ');

/** Another program's opinion. docs/contributing/development.md gives the protocol. */
export class Reference {
  private readonly jobs: readonly string[];

  constructor(private readonly path: string) {
    const { error, stderr } = spawnSync(path, { encoding: 'utf8' });
    const jobs = error ? undefined : /^jobs:(.*)$/m.exec(stderr)?.[1];
    if (!jobs)
      throw new AddendError('bad-option', `${path} did not list its jobs. Give the reference's path.`);
    this.jobs = jobs.trim().split(' ');
  }

  decks({ first, last }: DealRange): string[] {
    return this.run(['deck', String(first), String(last)], '');
  }

  /** A line for each deal; undefined when the program has no such job. */
  answers(job: string, deals: readonly NumberedDeal[]): string[] | undefined {
    if (!this.jobs.includes(job)) return undefined;
    return this.run([job], deals.map(({ deck }) => `${deckLine(deck)}\n`).join(''));
  }

  private run(args: readonly string[], input: string): string[] {
    const { status, stdout, stderr } = spawnSync(this.path, args, {
      input,
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    if (status !== 0)
      throw new AddendError('bad-option', `The reference failed at ${args[0]}. ${stderr.trim()}`);
    return stdout.trimEnd().split(/\r?\n/);
  }
}

/** A folder of other people's answers, which is no part of the project. docs/reference/rules.md lists its files. */
export class Outside {
  constructor(private readonly folder: string) {}

  lines(file: string): string[] {
    const path = join(this.folder, file);
    try {
      return readFileSync(path, 'utf8').trim().split(/\r?\n/);
    } catch {
      throw new AddendError('bad-option', `${path} cannot be read. Give --outside the folder that holds it.`);
    }
  }
}
