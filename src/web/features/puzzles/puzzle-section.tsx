import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CATALOGUE, type Entry, rulesKey } from '../../../games/catalogue.js';
import { createGame } from '../../../games/mechanics.js';
import { hasPuzzles, PUZZLE_LEVELS } from '../../../games/puzzle-levels.js';
import { levelFor, puzzleSummary } from '../../../progress/practice/puzzles.js';
import { NUMBER_NAMES } from '../../../util/words.js';
import { type Page, usePage } from '../../shared/page.js';
import { Action } from '../../ui/buttons.js';
import { Select } from '../../ui/choices.js';

const BY_RESULTS = 0;

const LEVELS = [
  { value: BY_RESULTS, label: 'Follows my results' },
  ...PUZZLE_LEVELS.map((level) => ({
    value: level,
    label: `${level}: watch ${NUMBER_NAMES[level]} ${level === 1 ? 'kind' : 'kinds'} of pair`,
  })),
];

export function PuzzleSection(): JSX.Element | null {
  const page = usePage();
  const [picked, setPicked] = useState(BY_RESULTS);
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
            detail={progressInWords(page, each, picked)}
            onClick={() => page.routes.openMode('puzzle', { entry: each, level: picked || undefined })}
          />
        ))}
      </div>
      <Select legend="Puzzle level" choices={LEVELS} value={picked} onChange={setPicked} />
    </section>
  );
}

function progressInWords({ storage }: Page, { rules }: Entry, picked: number): string {
  const [tries, game] = [storage.practice.of('puzzle'), rulesKey(rules)];
  const { tried, solved, solvedFirstTime } = puzzleSummary(tries, game);
  if (tried === 0) return 'Find the move that keeps the win.';
  return `Level ${picked || levelFor(tries, game)}. Solved ${solved} of ${tried}, ${solvedFirstTime} at the first try.`;
}
