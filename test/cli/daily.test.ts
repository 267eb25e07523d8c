import { expect, test } from 'vitest';
import { daily } from '../../src/index.js';
import { addend, recordsOf } from './addend.js';

test("today's deal goes by the computer's own calendar, and is the library's", async () => {
  // These two are never on the same date.
  for (const TZ of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    const now = () => new Date().toLocaleDateString('sv', { timeZone: TZ });
    const before = now();
    const [found] = recordsOf(await addend('daily tens --json', { env: { TZ } }));
    expect([before, now()]).toContain(found.date);
    expect(found).toEqual({ game: 'tens', ...daily('tens', found.date) });
  }
});

test('a bad date is refused', async () => {
  expect(await addend('daily tens 2027-02-29')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no such date'),
  });
  expect(() => daily('tens', new Date())).toThrow('Give the date as text');
});
