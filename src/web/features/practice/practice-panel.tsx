import type { JSX } from 'preact';
import { usePage } from '../../shared/page.js';
import { Part } from '../../shared/panels/parts.js';
import { Dialog } from '../../ui/dialog.js';

/** What helps with the game on the table comes first. */
export function PracticePanel(): JSX.Element {
  const { table } = usePage();
  const { entry, game } = table.value;
  const parts = game.passingIsPlay
    ? (['sheetSection', 'mistakeSection', 'puzzleSection', 'spottingSection'] as const)
    : game.takesFallDue
      ? (['spottingSection', 'sheetSection', 'puzzleSection', 'mistakeSection'] as const)
      : (['puzzleSection', 'mistakeSection', 'sheetSection', 'spottingSection'] as const);
  return (
    <Dialog title="Practice">
      {parts.map((name) => (
        <Part key={name} name={name} />
      ))}
      <Part name="lessons" props={{ game: entry.id }} />
    </Dialog>
  );
}
