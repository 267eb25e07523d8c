import type { JSX } from 'preact';
import { mode, status } from '../../session/mode.js';
import { closePanel } from '../../session/routes.js';
import { Action } from '../../ui/buttons.js';

/** A panel's way to end the game, where there is one to end. */
export function GiveUp(): JSX.Element | null {
  if (!mode.value.giveUp || status.value !== 'playing') return null;
  const giveUp = (): void => {
    closePanel();
    mode.value.giveUp?.();
  };
  return <Action label="Give up this game" detail="It counts as a loss." onClick={giveUp} />;
}
