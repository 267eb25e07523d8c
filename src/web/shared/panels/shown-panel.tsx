import type { JSX } from 'preact';
import { CloseContext } from '../../ui/dialog.js';
import { PlaceContext } from '../../ui/place.js';
import { usePage } from '../page.js';

export function ShownPanel(): JSX.Element | null {
  const { routes } = usePage();
  const open = routes.panels.value.at(-1);
  if (!open) return null;
  return (
    <CloseContext.Provider value={routes.goBack}>
      <PlaceContext.Provider value={open.place}>{open.shown}</PlaceContext.Provider>
    </CloseContext.Provider>
  );
}
