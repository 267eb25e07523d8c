import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Entry } from '../../../games/catalogue.js';
import { PUZZLE_LEVELS } from '../../../games/puzzle-levels.js';
import { formatPuzzleLink, parsePuzzleNumber } from '../../../links/puzzle-link.js';
import { AddendError } from '../../../util/errors.js';
import { usePage } from '../../shared/page.js';
import { Select } from '../../ui/choices.js';
import './by-number.css';

const LEVELS = PUZZLE_LEVELS.map((level) => ({ value: level, label: String(level) }));

/** For a puzzle that a friend has named. It leaves the player's own level as it is. */
export function PuzzleByNumber({ entries }: { readonly entries: readonly Entry[] }): JSX.Element {
  const { routes } = usePage();
  const [game, setGame] = useState(0);
  const [level, setLevel] = useState(PUZZLE_LEVELS[0]);
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const games = entries.map(({ name }, value) => ({ value, label: name, isName: true }));
  const submit = (event: Event): void => {
    event.preventDefault();
    try {
      const number = parsePuzzleNumber(text.trim());
      routes.openMode('puzzle', { link: formatPuzzleLink({ entry: entries[game], level, number }) });
    } catch (error) {
      if (!(error instanceof AddendError)) throw error;
      setProblem(text.trim() === '' ? 'Type the number of a puzzle.' : error.message);
    }
  };
  return (
    <details class="by-number">
      <summary>Open a puzzle by its number</summary>
      <form onSubmit={submit}>
        {games.length > 1 && <Select legend="Game" choices={games} value={game} onChange={setGame} />}
        <div class="row">
          <label class="field">
            Puzzle number
            <input
              value={text}
              inputMode="numeric"
              autocomplete="off"
              onInput={({ currentTarget }) => setText(currentTarget.value)}
            />
          </label>
          <Select legend="Level" choices={LEVELS} value={level} onChange={setLevel} />
          <button type="submit" class="button primary">
            Open
          </button>
        </div>
        <p class="problem" role="alert">
          {problem}
        </p>
      </form>
    </details>
  );
}
