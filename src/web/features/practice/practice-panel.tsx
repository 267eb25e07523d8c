import type { JSX } from 'preact';
import { table } from '../../current/mode.js';
import { Part } from '../../table/panel-parts.js';
import { Dialog } from '../../ui/dialog.js';

export function PracticePanel(): JSX.Element {
  return (
    <Dialog title="Practice">
      <Part name="mistakeWays" props={{}} />
      <Part name="puzzleWays" props={{}} />
      <Part name="spottingWays" props={{}} />
      <Part name="sheetWays" props={{}} />
      <Part name="lessons" props={{ game: table.value.entry.id }} />
    </Dialog>
  );
}
