import type { JSX } from 'preact';
import * as v from 'valibot';
import type { Entry } from '../../../games/catalogue.js';
import { HOUSE_ID } from '../../../games/house/house-rules.js';
import { formatLink, parseLink } from '../../../links/deal-link.js';
import { AddendError } from '../../../util/errors.js';
import { distinctBy } from '../../../util/lists.js';
import { type Page, usePage } from '../../shared/page.js';
import { GALLERY } from '../../shared/panels/gallery.js';
import { Select } from '../../ui/choices.js';

const NOTE = 'own-game';

const linkTo = (entry: Entry): string => formatLink({ entry });

/** The game that the player last chose or entered cards for. Until then, it is the one on the table. */
export function chosenGame({ storage, table }: Page): Entry {
  const link = storage.notes.watch(NOTE, v.string());
  try {
    return link ? parseLink(link).entry : table.value.entry;
  } catch (error) {
    if (error instanceof AddendError) return table.value.entry;
    throw error;
  }
}

export function chooseGame({ storage }: Page, entry: Entry): void {
  if (storage.notes.get(NOTE, v.string()) !== linkTo(entry)) storage.notes.set(NOTE, linkTo(entry));
}

/** The built-in games, after any house rules that are chosen or on the table. */
export function GamePicker(): JSX.Element {
  const page = usePage();
  const chosen = chosenGame(page);
  const house = [chosen, page.table.value.entry].filter(({ id }) => id === HOUSE_ID);
  const games = distinctBy([...house, ...GALLERY], linkTo);
  const keyOf = (entry: Entry): string => (entry.id === HOUSE_ID ? linkTo(entry) : entry.id);
  return (
    <Select
      legend="Game"
      choices={games.map((entry) => ({ value: keyOf(entry), label: entry.name, isName: true }))}
      value={keyOf(chosen)}
      onChange={(key) => chooseGame(page, games.find((each) => keyOf(each) === key) ?? chosen)}
    />
  );
}
