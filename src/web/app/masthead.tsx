import { useComputed } from '@preact/signals';
import { ChevronDown, Menu, Sun } from 'lucide-preact';
import type { JSX } from 'preact';
import { nounFor } from '../../util/words.js';
import { isTodayUnseen } from '../features/today/last-seen.js';
import { usePage } from '../shared/page.js';
import { progressAt, scoreVerb } from '../table/boards/boards.js';
import { Tool } from '../ui/buttons.js';
import { formatSeconds } from '../ui/formats.js';

/** A name with more letters than this is set smaller, on two lines if need be. */
const SHORT_NAME = 11;

export function Masthead(): JSX.Element {
  const page = usePage();
  const { routes } = page;
  const name = useComputed(() => page.table.value.entry.name).value;
  const isUnseen = useComputed(() => isTodayUnseen(page)).value;
  return (
    <header class="masthead">
      <div class="title">
        <div>
          <h1 class={name.length > SHORT_NAME ? 'long' : undefined} translate={false}>
            {name}
          </h1>
          <ChevronDown aria-hidden="true" />
          {page.settings.value.showsClock && <Clock />}
        </div>
        <Progress />
        {/* It lies over the name, since a heading can neither hold it nor be in it and keep its own name. */}
        <button type="button" aria-label="Games" title="Games" onClick={() => routes.openPanel('games')} />
      </div>
      <nav aria-label="Addend">
        <Tool
          icon={Sun}
          label="Today"
          detail={isUnseen ? 'Something new is waiting.' : undefined}
          onClick={() => routes.openPanel('today')}
        />
        <Tool icon={Menu} label="Menu" onClick={() => routes.openPanel('menu')} />
      </nav>
    </header>
  );
}

/** What deal this is, and how far it has gone. */
function Progress(): JSX.Element {
  const page = usePage();
  const title = useComputed(() => page.mode.value.title).value;
  const cleared = useComputed(() => progressAt(page.table.value.game, page.position.value));
  const done = useComputed(() => cleared.value.done).value;
  const most = useComputed(() => cleared.value.most).value;
  const unit = useComputed(() => cleared.value.unit).value;
  const verb = useComputed(() => scoreVerb(page.table.value.game)).value;
  return (
    <>
      <p>
        <span class="deal-name">
          {title.match(/.+? · |.+/g)?.map((part) => (
            <span key={part}>{part}</span>
          ))}
        </span>
        <span data-anchor="score">
          <b>
            {done} of {most}
          </b>
          <span> {nounFor(most, unit)}</span>
          <span> {verb}</span>
        </span>
      </p>
      <span class="progress" style={{ transform: `scaleX(${done / most})` }} />
    </>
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
