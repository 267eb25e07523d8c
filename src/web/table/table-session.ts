import { type Signal, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Session } from '../session/session.js';
import { Taps } from '../ui/tap.js';
import type { Layout } from './boards/board.js';
import { type Cursor, createCursor } from './input/focus.js';
import { createMates, type Mates } from './input/mates.js';
import { Announcer } from './narration/announcer.js';
import { type Commentary, createCommentary } from './narration/commentary.js';

/** The session, with what the board keeps for itself. */
export interface TableSession extends Session {
  readonly commentary: Commentary;
  readonly announcer: Announcer;
  readonly mates: Mates;
  readonly cursor: Cursor;
  readonly taps: Taps;
  /** What the felt's layout means for the tray. */
  readonly felt: {
    /** The height below the lowest card. */
    readonly bareHeight: Signal<number>;
    readonly turnPlaces: Signal<Layout['turns']>;
    /** The cards need more room than there is, so the felt scrolls. */
    readonly overflows: Signal<boolean>;
  };
}

export function withTable(session: Session): TableSession {
  return {
    ...session,
    commentary: createCommentary(session),
    announcer: new Announcer(),
    mates: createMates(session),
    cursor: createCursor(session),
    taps: new Taps(),
    felt: { bareHeight: signal(0), turnPlaces: signal(undefined), overflows: signal(false) },
  };
}

export const TableContext = createContext<TableSession | undefined>(undefined);

export const useTableSession = (): TableSession => useContext(TableContext) as TableSession;
