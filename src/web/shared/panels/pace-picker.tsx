import type { JSX } from 'preact';
import type { Pace } from '../../session/settings.js';
import { hasPaces, paceOf } from '../../table/input/pace.js';
import { type Choice, Select } from '../../ui/choices.js';
import { usePage } from '../page.js';

/** Nothing, unless the game on the table has paces. */
export function PacePicker(): JSX.Element | null {
  const page = usePage();
  if (!hasPaces(page)) return null;
  const { takeName, isForced, passingIsPlay } = page.table.value.game;
  const paces: Choice<Pace>[] = [
    { value: 'manual', label: 'Card by card' },
    { value: 'until-trio', label: `Stop at ${takeName}s` },
    { value: 'until-choice', label: isForced ? 'Play to the end' : 'Stop at choices' },
  ];
  return (
    <Select
      legend="Pace"
      choices={passingIsPlay ? paces.slice(0, -1) : paces}
      value={paceOf(page)}
      onChange={(pace) => page.settings.change({ pace, knowsOfPaces: true })}
    />
  );
}
