import type { JSX } from 'preact';
import { CATALOGUE, type Entry } from '../../../games/catalogue.js';
import { HOUSE_ID } from '../../../games/house/house-rules.js';
import type { Page } from '../../shared/page.js';
import { Select } from '../../ui/choices.js';

/** The built-in games, after any house rules that are on the table. */
export function gamesOnOffer({ table }: Page): readonly Entry[] {
  const { entry } = table.value;
  return entry.id === HOUSE_ID ? [entry, ...CATALOGUE] : CATALOGUE;
}

interface GamePickerProps {
  readonly games: readonly Entry[];
  readonly value: Entry;
  onChange(entry: Entry): void;
}

export function GamePicker({ games, value, onChange }: GamePickerProps): JSX.Element {
  return (
    <Select
      legend="Game"
      choices={games.map(({ id, name }) => ({ value: id, label: name, isName: true }))}
      value={value.id}
      onChange={(id) => onChange(games.find((each) => each.id === id) ?? value)}
    />
  );
}
