import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Card, cardFromCode } from '../../../cards/card.js';
import type { TableState } from '../../session/mode.js';
import type { Session } from '../../session/session.js';
import { isMadeUp } from '../../ui/tap-guard.js';
import { useSize } from '../../ui/use-size.js';
import { depthOf, type Layout, overflows, type Room, spreadOut } from '../boards/board.js';
import { boardOn } from '../boards/boards.js';
import { usePortraits } from '../cards/face.js';
import { cardTowards, focusCard } from '../input/focus.js';
import { isRunning, msPerMove, tapOrPause } from '../input/pace.js';
import { useTableSession } from '../table-session.js';
import { CardMotion } from './card-motion.js';
import { MateDescription } from './card-spot.js';
import { ZoneCards, zoneState } from './zone.js';
import './felt.css';

/** The cards, wherever the game's board puts them. */
export function Felt({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const session = useTableSession();
  const cloth = useRef<HTMLDivElement>(null);
  const size = useSize(cloth);
  usePortraits();
  const { largePrint, leftHanded } = session.settings.value;
  const room = useMemo(() => size && { ...size, largePrint, leftHanded }, [size, largePrint, leftHanded]);
  const isPlayingOn = useComputed(() => isRunning(session)).value;
  const showsBlock = useComputed(() =>
    [...(session.commentary.marks.value?.values() ?? [])].includes('blocking'),
  ).value;
  const stop = (event: PointerEvent): void => {
    if (!isRunning(session) || isMadeUp(event)) return;
    session.pause();
    event.stopPropagation();
  };
  return (
    <div
      class="felt"
      // To the tap guard, the cards are one control, which is another after a new deal or once they have stopped.
      data-control={isPlayingOn ? 'stop' : `cards ${session.mode.value.link}`}
      data-overflows={session.felt.overflows.value || undefined}
      data-shows-block={showsBlock || undefined}
      onPointerDownCapture={stop}
    >
      <div class="cloth" ref={cloth}>
        {room && <Cards room={room} />}
      </div>
      {children}
    </div>
  );
}

function Cards({ room }: { readonly room: Room }): JSX.Element {
  const session = useTableSession();
  const { table, felt } = session;
  const { largePrint } = room;
  const [opened, setOpened] = useState<{ zone: number; on: TableState } | null>(null);
  const spread = opened?.on === table.value ? opened.zone : null;
  const board = boardOn(session);
  const layout = withSpread(session, board.layout(session.view.value, room), spread, room);
  const refilled = board.refills ? newcomers(session) : [];
  useLayoutEffect(() => {
    felt.bareHeight.value = Math.max(0, room.height - depthOf(layout));
    if (JSON.stringify(layout.turns) !== JSON.stringify(felt.turnPlaces.peek()))
      felt.turnPlaces.value = layout.turns;
    felt.overflows.value = overflows(layout, room);
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target, altKey, ctrlKey, metaKey, repeat } = event;
    const card = cardFromCode((target as HTMLElement).dataset.card ?? '');
    if (key === 'Escape') setOpened(null);
    if (card === undefined || altKey || ctrlKey || metaKey) return;
    const isPress = key === 'Enter' || key === ' ';
    const next = cardTowards(key, card, spread === null ? layout.zones : [layout.zones[spread]]);
    if (isPress || next !== undefined) event.preventDefault();
    if (isPress && !repeat) tapOrPause(session, card);
    focusCard(next);
  };
  return (
    // As an application, it is handed the arrows and letters that a screen reader would keep for itself.
    <div role="application" aria-label="Cards" onKeyDown={onKeyDown}>
      <CardMotion
        layout={layout}
        table={table.value}
        changes={table}
        msPerMove={isRunning(session) ? msPerMove(session) : undefined}
      >
        {spread !== null && (
          <button type="button" class="scrim" onClick={() => setOpened(null)}>
            <span>Close up the pile</span>
          </button>
        )}
        {layout.zones.map((zone, index) => (
          <ZoneCards
            key={index}
            session={session}
            state={zoneState(session, {
              index,
              layout: zone,
              largePrint,
              refilled,
              isSpread: index === spread,
            })}
            onSpread={() => setOpened({ zone: index, on: table.peek() })}
          />
        ))}
      </CardMotion>
      <MateDescription />
    </div>
  );
}

/** The cards that the last move brought to the table. */
function newcomers({ table, view }: Session): Card[] {
  const { game, history } = table.value;
  const before = game.view(history.positions[Math.max(0, history.at - 1)]).inPlay;
  return view.value.inPlay.filter((card) => !before.includes(card));
}

const SCRIM_LABEL_HEIGHT = 40;

function withSpread({ view }: Session, layout: Layout, spread: number | null, room: Room): Layout {
  if (spread === null) return layout;
  const { cards } = view.value.zones[spread];
  const spots = spreadOut(cards, layout.cardWidth, { ...room, height: room.height - SCRIM_LABEL_HEIGHT });
  return { ...layout, zones: layout.zones.with(spread, { spots }) };
}
