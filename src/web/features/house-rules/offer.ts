import { computed } from '@preact/signals';
import { HOUSE_ID } from '../../../games/house/house-rules.js';
import { formatLink } from '../../../links/deal-link.js';
import type { Page } from '../../shared/page.js';
import { causeOf } from '../../storage/database.js';
import { isUnkept, keepRules, loadHouseRules } from '../../storage/house-rules.js';

/** For someone who has opened a link to house rules that they have not saved. */
export function offerToKeepRules({ table, storage, messages }: Page): void {
  computed(() => formatLink({ entry: table.value.entry })).subscribe(async (link) => {
    const { entry } = table.peek();
    if (entry.id !== HOUSE_ID || !isUnkept(entry, await loadHouseRules(storage))) return;
    const run = (): Promise<void> =>
      keepRules(storage, entry).then(
        (text) => messages.say({ text, tone: 'good' }),
        (error) => messages.say({ text: `The rules could not be kept: ${causeOf(error)}`, tone: 'warning' }),
      );
    messages.offer({
      id: 'keep-rules',
      text: 'This game has house rules.',
      action: { label: 'Keep these rules', run },
      applies: () => formatLink({ entry: table.value.entry }) === link,
    });
  });
}
