import type { JSX } from 'preact';
import { CloseContext, PlaceContext } from '../../ui/panel-context.js';
import { usePage } from '../page.js';
// Each panel's own styles build on these, so these must load first.
import '../../ui/dialog.css';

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
