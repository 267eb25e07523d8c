import type { JSX } from 'preact';
import { Action } from '../../ui/buttons.js';
import { usePage } from '../page.js';

/** A panel's way to end the game, where there is one to end. */
export function GiveUp(): JSX.Element | null {
  const { mode, status, routes } = usePage();
  if (!mode.value.giveUp || status.value !== 'playing') return null;
  const giveUp = (): void => {
    routes.closePanel();
    mode.value.giveUp?.();
  };
  return <Action label="Give up this game" detail="It counts as a loss." onClick={giveUp} />;
}
