import type { JSX } from 'preact';
import { CATALOGUE, type Entry, rulesKey } from '../../../games/catalogue.js';
import { createGame } from '../../../games/mechanics.js';
import { hasPuzzles, PUZZLE_LEVELS } from '../../../games/puzzle-levels.js';
import { formatPuzzleLink } from '../../../links/puzzle-link.js';
import { puzzleSummary } from '../../../progress/practice/puzzles.js';
import { counted, NUMBER_NAMES, nounFor } from '../../../util/words.js';
import { type Page, usePage } from '../../shared/page.js';
import { Action } from '../../ui/buttons.js';
import { Select } from '../../ui/choices.js';
import { PuzzleByNumber } from './by-number.js';
import { duePuzzles, pickedLevel, pickLevel, playersLevel } from './progress.js';

const BY_RESULTS = 0;

const LEVELS = [
  { value: BY_RESULTS, label: 'Follows my results' },
  ...PUZZLE_LEVELS.map((level) => ({
    value: level,
    label: `${level}: watch ${NUMBER_NAMES[level]} ${nounFor(level, 'kind')} of pair`,
  })),
];

export function PuzzleSection(): JSX.Element | null {
  const page = usePage();
  const { entry, game } = page.table.value;
  const entries = hasPuzzles(game) ? [entry] : CATALOGUE.filter(({ rules }) => hasPuzzles(createGame(rules)));
  if (entries.length === 0) return null;
  return (
    <section>
      <h3>Puzzles</h3>
      <div class="actions">
        {entries.map((each) => (
          <Action
            key={each.id}
            label={`Puzzles for ${each.name}`}
            detail={progressInWords(page, each)}
            onClick={() => page.routes.openMode('puzzle', { entry: each })}
          />
        ))}
        {entries.map((each) => (
          <DuePuzzles key={each.id} entry={each} />
        ))}
      </div>
      <Select
        legend="Puzzle level"
        choices={LEVELS}
        value={pickedLevel(page) ?? BY_RESULTS}
        onChange={(level) => pickLevel(page, level || undefined)}
      />
      <PuzzleByNumber entries={entries} />
    </section>
  );
}

function DuePuzzles({ entry }: { readonly entry: Entry }): JSX.Element | null {
  const page = usePage();
  const due = duePuzzles(page, entry);
  if (due.length === 0) return null;
  return (
    <Action
      label="Try a failed puzzle again"
      detail={`${counted(due.length, 'puzzle')} of ${entry.name} from an earlier day.`}
      onClick={() => page.routes.openMode('puzzle', { link: formatPuzzleLink({ ...due[0], entry }) })}
    />
  );
}

function progressInWords(page: Page, entry: Entry): string {
  const { tried, solved, solvedFirstTime } = puzzleSummary(
    page.storage.practice.of('puzzle'),
    rulesKey(entry.rules),
  );
  if (tried === 0) return 'Find the move that keeps the win.';
  return `Level ${playersLevel(page, entry)}. Solved ${solved} of ${tried}, ${solvedFirstTime} at the first try.`;
}
