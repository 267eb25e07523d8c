import { expect, test, vi } from 'vitest';
import { manyGames } from '../support/stored-games.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

test('a listener hears once of a burst of saves elsewhere, then of a result and a reset, until it stops', async () => {
  const { tables, results } = manyGames(3);
  const here = await openTab('#/twelves/1');
  const elsewhere = await openTab('#/twelves/2');
  const [listener, stopped] = [vi.fn(), vi.fn()];
  const heard = (times) => expect.poll(() => listener).toHaveBeenCalledTimes(times);
  here.storage.changes.on('results', listener);
  here.storage.changes.on('results', stopped)();
  await Promise.all(
    tables.map((saved) => elsewhere.storage.outbox.post({ game: { ...saved, revision: 1, tries: [] } })),
  );
  await heard(1);
  await here.recordResult(results[0], '');
  await heard(2);
  await elsewhere.reset();
  await heard(3);
  expect(stopped).not.toHaveBeenCalled();
});
