import type { JSX } from 'preact';

export function SheetPanel(_: { readonly game: string }): JSX.Element | null {
  return null;
}

export function SheetWays(_: object): JSX.Element | null {
  return null;
}
