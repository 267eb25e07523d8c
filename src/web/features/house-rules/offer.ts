import { computed } from '@preact/signals';
import { HOUSE_ID } from '../../../games/house/house-rules.js';
import { formatLink } from '../../../links/deal-link.js';
import { offer, say } from '../../session/messages.js';
import { table } from '../../session/mode.js';
import { loaded } from '../../session/routes.js';
import { causeOf } from '../../storage/database.js';

/** For someone who has opened a link to house rules that they have not saved. */
export function offerToKeepRules(): void {
  computed(() => formatLink({ entry: table.value.entry })).subscribe(async (link) => {
    const { entry } = table.peek();
    const storage = entry.id === HOUSE_ID ? await loaded(import('../../storage/house-rules.js')) : undefined;
    if (!storage?.isUnkept(entry, await storage.loadHouseRules())) return;
    const run = (): Promise<void> =>
      storage.keepRules(entry).then(
        (text) => say({ text, tone: 'good' }),
        (error) => say({ text: `The rules could not be kept: ${causeOf(error)}`, tone: 'warning' }),
      );
    offer({
      id: 'keep-rules',
      text: 'This game has house rules.',
      action: { label: 'Keep these rules', run },
      applies: () => formatLink({ entry: table.value.entry }) === link,
    });
  });
}
