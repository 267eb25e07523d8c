import type { JSX } from 'preact';
import { table } from '../../session/mode.js';
import { board } from '../../table/boards/boards.js';
import { Part } from '../../shared/panels/parts.js';
import { Dialog } from '../../ui/dialog.js';

/** What helps with the game on the table comes first. */
export function PracticePanel(): JSX.Element {
  const { entry } = table.value;
  const parts = board.value.hasPaces
    ? (['spottingWays', 'sheetWays', 'puzzleWays', 'mistakeWays'] as const)
    : (['puzzleWays', 'mistakeWays', 'sheetWays', 'spottingWays'] as const);
  return (
    <Dialog title="Practice">
      {parts.map((name) => (
        <Part key={name} name={name} props={{}} />
      ))}
      <Part name="lessons" props={{ game: entry.id }} />
    </Dialog>
  );
}
