import { BookOpen, LayoutGrid, Menu } from 'lucide-preact';
import type { JSX } from 'preact';
import { mode, position, table } from '../current/mode.js';
import { openPanel } from '../current/routes.js';
import { settings } from '../current/settings.js';
import { Tool } from '../ui/buttons.js';
import { formatSeconds } from '../ui/formats.js';

/** A name with more letters than this is set smaller, on two lines if need be. */
const SHORT_NAME = 11;

export function Masthead(): JSX.Element {
  const { entry, game } = table.value;
  return (
    <header class="masthead">
      <div class="title">
        <div>
          <h1 class={entry.name.length > SHORT_NAME ? 'long' : undefined}>{entry.name}</h1>
          {settings.value.showsClock && <Clock />}
        </div>
        <p>
          <span class="deal-name">{mode.value.title}</span>
          <span data-anchor="score">
            {game.score(position.value)}/{game.scoring.most}
            <span class="unit"> {game.scoring.unit}s cleared</span>
          </span>
        </p>
      </div>
      <nav aria-label="Addend">
        <Tool icon={LayoutGrid} label="Games" onClick={() => openPanel('games')} />
        <Tool icon={BookOpen} label="Rules" onClick={() => openPanel('rules')} />
        <Tool icon={Menu} label="Menu" onClick={() => openPanel('menu')} />
      </nav>
    </header>
  );
}

function Clock(): JSX.Element | null {
  const { clock } = mode.value;
  if (!clock) return null;
  return (
    <span class="clock" role="timer">
      {formatSeconds(clock.seconds.value)}
    </span>
  );
}
