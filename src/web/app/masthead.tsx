import { BookOpen, LayoutGrid, Menu, Sun } from 'lucide-preact';
import type { JSX } from 'preact';
import { isTodayUnseen } from '../features/today/last-seen.js';
import { usePage } from '../shared/page.js';
import { progressAt } from '../table/boards/boards.js';
import { Tool } from '../ui/buttons.js';
import { formatSeconds } from '../ui/formats.js';

/** A name with more letters than this is set smaller, on two lines if need be. */
const SHORT_NAME = 11;

export function Masthead(): JSX.Element {
  const page = usePage();
  const { routes } = page;
  const { entry, game } = page.table.value;
  const { done, most, unit } = progressAt(game, page.position.value);
  return (
    <header class="masthead">
      <div class="title">
        <div>
          <h1 class={entry.name.length > SHORT_NAME ? 'long' : undefined} translate={false}>
            {entry.name}
          </h1>
          {page.settings.value.showsClock && <Clock />}
        </div>
        <p>
          <span class="deal-name">
            {page.mode.value.title.match(/.+? · |.+/g)?.map((part) => (
              <span key={part}>{part}</span>
            ))}
          </span>
          <span data-anchor="score">
            {done}/{most}
            <span class="unit"> {unit}s cleared</span>
          </span>
        </p>
      </div>
      <nav aria-label="Addend">
        <Tool
          icon={Sun}
          label="Today"
          detail={isTodayUnseen(page) ? 'Something new is waiting.' : undefined}
          onClick={() => routes.openPanel('today')}
        />
        <Tool icon={LayoutGrid} label="Games" onClick={() => routes.openPanel('games')} />
        <Tool icon={BookOpen} label="Rules" onClick={() => routes.openPanel('rules')} />
        <Tool icon={Menu} label="Menu" onClick={() => routes.openPanel('menu')} />
      </nav>
    </header>
  );
}

function Clock(): JSX.Element | null {
  const { mode } = usePage();
  const { clock } = mode.value;
  if (!clock) return null;
  return (
    <span class="clock" role="timer">
      {formatSeconds(clock.seconds.value)}
    </span>
  );
}
