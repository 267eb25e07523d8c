import { expect } from '@playwright/test';
import { type Card, cardCode, rankLabel, rankOf } from '../../src/cards/card.js';
import type { TablePage } from './table-page.js';

export async function openOwn(table: TablePage, way: string): Promise<void> {
  await table.button('Menu').click();
  await table.button('Your own cards').click();
  await table.button(way).click();
}

export const ranksOf = (cards: readonly Card[]): string => cards.map((card) => cardCode(card)[0]).join('');

export async function typeRanks(table: TablePage, cards: readonly Card[]): Promise<void> {
  await expect(table.page.getByRole('group', { name: 'Keypad' })).toBeVisible();
  await table.page.keyboard.type(cards.map((card) => rankLabel(rankOf(card))).join(''));
}

/** A place of the layout that is being filled. */
export const place = (table: TablePage, name: string) => table.dialog.getByLabel(`${name}:`);

/** The ranks on the table, zone by zone. */
export function ranksShown(table: TablePage): Promise<string[]> {
  return table.page
    .locator('.zone')
    .evaluateAll((zones) =>
      zones.map((zone) =>
        [...zone.querySelectorAll('[data-card]')].map((card) => card.dataset.card[0]).join(''),
      ),
    );
}
