import { useComputed } from '@preact/signals';
import { GraduationCap, Lightbulb, RotateCcw, Shuffle } from 'lucide-preact';
import type { JSX } from 'preact';
import { boardOn } from '../../table/boards/boards.js';
import { restart } from '../../table/input/undo.js';
import { Dealer } from '../../table/tray/dealer.js';
import { Toolbar } from '../../table/tray/toolbar.js';
import { Tool } from '../../ui/buttons.js';
import { askCoach } from '../advice/ask-coach.js';
import { usePage } from '../page.js';
import { newGame } from './new-game.js';

/** The controls of a mode in which the player makes moves on the screen. */
export function PlayControls(): JSX.Element {
  const page = usePage();
  const hasStock = useComputed(() => boardOn(page).stockName !== undefined).value;
  return (
    <>
      {hasStock && <Dealer />}
      <Toolbar>
        <Tool
          icon={Lightbulb}
          label="Hint"
          disabled={!page.allows('hints')}
          onClick={() => askCoach(page, 'giveHint')}
        />
        <Tool icon={GraduationCap} label="Coach" onClick={() => page.routes.openPanel('coach')} />
        <Tool icon={RotateCcw} label="Restart" onClick={() => restart(page)} />
        <Tool icon={Shuffle} label="New game" onClick={() => newGame(page)} />
      </Toolbar>
    </>
  );
}
