import type { JSX } from 'preact';
import { CATALOGUE, type Entry } from '../../../games/catalogue.js';
import { HOUSE_ID } from '../../../games/house/house-rules.js';
import { table } from '../../session/mode.js';
import { Select } from '../../ui/choices.js';

/** The built-in games, after any house rules that are on the table. */
export function gamesOnOffer(): readonly Entry[] {
  const { entry } = table.value;
  return entry.id === HOUSE_ID ? [entry, ...CATALOGUE] : CATALOGUE;
}

interface GameChoiceProps {
  readonly games: readonly Entry[];
  readonly value: Entry;
  onChange(entry: Entry): void;
}

export function GameChoice({ games, value, onChange }: GameChoiceProps): JSX.Element {
  return (
    <Select
      legend="Game"
      choices={games.map(({ id, name }) => ({ value: id, label: name }))}
      value={value.id}
      onChange={(id) => onChange(games.find((each) => each.id === id) ?? value)}
    />
  );
}
