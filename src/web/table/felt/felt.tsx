import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cardFromCode } from '../../../cards/card.js';
import { pause, status, type Table, table, view } from '../../session/mode.js';
import { settings } from '../../session/settings.js';
import { useSize } from '../../ui/use-size.js';
import { cardTowards, focusCard } from '../input/focus.js';
import { depthOf, type Layout, overflows, type Room, spreadOut } from '../boards/board.js';
import { Celebration } from '../celebration.js';
import { marks } from '../narration/commentary.js';
import { board } from '../boards/boards.js';
import { tapCard } from '../input/moves.js';
import { isRunning } from '../input/pace.js';
import { Travel } from './card-motion.js';
import { Zone } from './zone.js';
import './felt.css';

/** The height of the felt below the lowest card. */
export const bareFelt = signal(0);
export const turnPlaces = signal<Layout['turns']>(undefined);
/** Whether the cards need more room than there is, so that the felt scrolls. */
const overflowing = signal(false);

/** The cards, wherever the game's board puts them. */
export function Felt(): JSX.Element {
  const felt = useRef<HTMLDivElement>(null);
  const size = useSize(felt);
  return (
    <div
      class="felt"
      data-overflows={overflowing.value || undefined}
      data-shows-block={[...(marks.value?.values() ?? [])].includes('blocking') || undefined}
      onPointerDownCapture={() => isRunning.value && pause()}
    >
      <div class="cloth" ref={felt}>
        {size && <Cards room={{ ...size, largePrint: settings.value.largePrint }} />}
      </div>
      {status.value === 'won' && <Celebration />}
    </div>
  );
}

function Cards({ room }: { readonly room: Room }): JSX.Element {
  const [opened, setOpened] = useState<{ zone: number; on: Table } | null>(null);
  const spread = opened?.on === table.value ? opened.zone : null;
  const layout = withSpread(board.value.layout(view.value, room), spread, room);
  useLayoutEffect(() => {
    bareFelt.value = Math.max(0, room.height - depthOf(layout));
    turnPlaces.value = layout.turns;
    overflowing.value = overflows(layout, room);
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target, altKey, ctrlKey, metaKey, repeat } = event;
    const card = cardFromCode((target as HTMLElement).dataset.card ?? '');
    if (key === 'Escape') setOpened(null);
    if (card === undefined || altKey || ctrlKey || metaKey) return;
    const isPress = key === 'Enter' || key === ' ';
    const next = cardTowards(key, card, spread === null ? layout.zones : [layout.zones[spread]]);
    if (isPress || next !== undefined) event.preventDefault();
    if (isPress && !repeat) tapCard(card);
    focusCard(next);
  };
  return (
    // As an application, it is handed the arrows and letters that a screen reader would keep for itself.
    <div role="application" aria-label="Cards" onKeyDown={onKeyDown}>
      <Travel layout={layout} table={table.value} board={board.value}>
        {spread !== null && (
          <button type="button" class="scrim" onClick={() => setOpened(null)}>
            <span>Close up the pile</span>
          </button>
        )}
        {layout.zones.map((zone, index) => (
          <Zone
            key={index}
            index={index}
            layout={zone}
            largePrint={room.largePrint}
            isSpread={index === spread}
            onSpread={() => setOpened({ zone: index, on: table.value })}
          />
        ))}
      </Travel>
    </div>
  );
}

const SCRIM_LABEL_HEIGHT = 40;

function withSpread(layout: Layout, spread: number | null, room: Room): Layout {
  if (spread === null) return layout;
  const { cards } = view.value.zones[spread];
  const spots = spreadOut(cards, layout.cardWidth, { ...room, height: room.height - SCRIM_LABEL_HEIGHT });
  return { ...layout, zones: layout.zones.with(spread, { spots }) };
}
