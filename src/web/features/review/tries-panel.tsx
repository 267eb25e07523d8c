import type { JSX } from 'preact';
import type { Status } from '../../../games/game.js';
import { moveLabel, sameMove } from '../../../games/move.js';
import { currentPosition, type History, packHistory } from '../../../play/history.js';
import { counted } from '../../../util/words.js';
import { usePage } from '../../shared/page.js';
import { progressAt, scoreVerb } from '../../table/boards/boards.js';
import { Action } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';

const ENDINGS: Readonly<Record<Status, string>> = {
  playing: 'Left',
  won: 'Won',
  lost: 'Lost',
  endless: 'Endless',
};

/** The deal's other lines of play, each of which can be reviewed and played on from. */
export function TriesPanel({
  tries,
  reviewed,
}: {
  readonly tries: readonly History[];
  readonly reviewed: History;
}): JSX.Element {
  const { table, routes } = usePage();
  const { game } = table.value;
  const row = (line: History): JSX.Element => {
    const { moves } = packHistory(line);
    const end = currentPosition(line);
    const { done, most, unit } = progressAt(game, end);
    const parts = line.steps.findIndex(
      ({ move }, at) => at >= reviewed.at || !sameMove(move, reviewed.steps[at].move),
    );
    return (
      <Action
        key={moves}
        label={`${ENDINGS[game.status(end)]} after ${counted(line.at, 'move')}`}
        detail={`Move ${parts + 1} was ${moveLabel(line.steps[parts].move)}. It ${scoreVerb(game)} ${done} of ${counted(most, unit)}.`}
        onClick={() => routes.openMode('review', { tried: moves })}
      />
    );
  };
  return (
    <Dialog title="Your other tries">
      <p>Nothing that you have played is lost. Choose a try to look through it, or to play on from it.</p>
      <div class="actions">{tries.map(row)}</div>
    </Dialog>
  );
}
