import { BookOpen, ChartLine, Hand, HardDriveDownload, Settings, Target } from 'lucide-preact';
import type { JSX } from 'preact';
import { HOUSE_ID } from '../../../games/house/house-rules.js';
import type { PanelProps } from '../../session/routes.js';
import { GiveUp } from '../../shared/game-end/give-up.js';
import { usePage } from '../../shared/page.js';
import { hasPaces } from '../../table/input/pace.js';
import { Button } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';
import { Door } from '../../ui/door.js';
import './menu.css';

export function MenuPanel(): JSX.Element {
  const page = usePage();
  const { settings, routes, table } = page;
  const { showsStatistics } = settings.value;
  const to = (name: keyof PanelProps) => (): unknown => routes.openPanel(name);
  return (
    <Dialog title="Menu">
      <div class="doors">
        <Door
          icon={Settings}
          label="Settings"
          detail={`Large print, ${hasPaces(page) ? 'pace, colours' : 'colours, sound'}`}
          onClick={to('settings')}
        />
        <Door icon={BookOpen} label="Rules" detail="How this game is played" onClick={to('rules')} />
        <Door icon={Target} label="Practice" detail="Lessons, puzzles and drills" onClick={to('practice')} />
        <Door
          icon={ChartLine}
          label={showsStatistics ? 'Statistics' : 'Your games'}
          detail={showsStatistics ? 'Your wins and past games' : 'Past and unfinished games'}
          onClick={to('statistics')}
        />
        <Door
          icon={Hand}
          label="Your own cards"
          detail="Enter a deal, or play along"
          onClick={to('ownCards')}
        />
        <Door
          icon={HardDriveDownload}
          label="Your data"
          detail="Back up, import or reset"
          onClick={to('data')}
        />
      </div>
      <section>
        <h3>This game</h3>
        <div class="menu-game">
          <Button label="Kind of deal" onClick={to('dealKinds')} />
          <Button label="Odds" onClick={to('odds')} />
          <Button label="Share this game" onClick={to('share')} />
          {table.value.entry.id === HOUSE_ID && (
            <Button label="Keep or edit these rules" onClick={to('games')} />
          )}
          <GiveUp />
        </div>
      </section>
      <p class="quiet">
        <a href="./credits.html" target="_blank" rel="noopener">
          Credits and licences
        </a>
      </p>
    </Dialog>
  );
}
