import { expect, test } from 'vitest';
import { splitClaim } from '../../src/links/claim.js';
import { resultMessage } from '../../src/web/features/share/message.js';
import { contestAt, ownResult, sourceOf, theirResults } from '../../src/web/shared/comparing/results.js';
import { isPrivateAddress } from '../../src/web/ui/shared-link.js';
import { plainLine, winningLine } from '../browser/lines.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

async function message(tab, isPrivate = false) {
  const contest = contestAt(tab.mode.value.link);
  return resultMessage(tab.page, contest, await ownResult(tab.page, contest), isPrivate);
}

function theirs(tab, link) {
  return theirResults(tab.page, contestAt(link))[0];
}

test('the line says how the deal counts, and has no time if the clock is hidden', async () => {
  const tab = await openTab('#/twelves/14');
  const lost = plainLine('twelves', 14);
  tab.mode.value.clock.seconds.value = 65;
  tab.playAll(lost);
  expect(await message(tab)).toEqual({
    line: `Twelves, deal 14: Lost after 1:05, ${2 * lost.length} cards cleared, without help.`,
    hash: `#/twelves/14?from=t65c${2 * lost.length}l`,
  });
  await tab.openMode('address', { link: '#/twelves/14' });
  tab.mode.value.clock.seconds.value = 245;
  tab.playAll(winningLine('twelves', 14));
  expect((await message(tab)).line).toBe('Twelves, deal 14: Won in 4:05, with help.');
  tab.changeSettings({ showsClock: false });
  expect(await message(tab)).toEqual({
    line: 'Twelves, deal 14: Won, with help.',
    hash: '#/twelves/14?from=hw',
  });
});

test('a daily deal goes by its date, and its claim outlasts a reload without spoiling or counting', async () => {
  const first = await openTab('#/pyramid/3');
  await first.openMode('address', { link: '#/daily/twelves/2026-12-25?from=t245w' });
  await expect.poll(first.words).toContain('You will see their result at the end.');
  expect(first.words()).not.toContain('4:05');
  expect(await first.loadResults()).toEqual([]);

  const tab = await openTab('#/twelves/9855076');
  expect(theirs(tab, '#/twelves/9855076')).toEqual({ outcome: 'won', helped: false, seconds: 245 });
  await tab.openMode('address', { link: '#/daily/twelves/2026-12-25' });
  tab.playAll(winningLine('twelves', 9855076));
  expect((await message(tab)).hash).toBe('#/daily/twelves/2026-12-25?from=w');
  expect((await message(tab, true)).line).toMatch(
    /^Twelves, 25 Dec.* \(deal 9855076\): Won, without help\.$/,
  );
  await tab.openMode('address', { link: '#/twelves/9855076?from=l' });
  await expect.poll(() => tab.reply.value?.actions?.[0].label).toBe('Compare results');
});

test('a damaged claim opens its deal, and the claim of a damaged link goes to no other', async () => {
  const tab = await openTab('#/pyramid/3');
  await tab.openMode('address', { link: '#/twelves/17?from=t24' });
  expect(tab.mode.value.link).toBe('#/twelves/17');
  await tab.openMode('address', { link: '#/twelves/x?from=w' });
  expect(tab.words()).toContain('could not be opened');
  expect(theirs(tab, '#/twelves/17')).toBeUndefined();
});

test("a puzzle's claim is told once the answer is known", async () => {
  const tab = await openTab('#/pyramid/3');
  await tab.openMode('address', { link: '#/puzzle/twelves/1/1?from=hw' });
  expect(tab.words()).not.toContain('link says');
  await tab.press('See the answer');
  expect(tab.words()).toContain('Their link says: solved on a later try.');
  expect(await message(tab)).toEqual({
    line: 'Twelves, puzzle 1, level 1: Not solved.',
    hash: '#/puzzle/twelves/1/1?from=l',
  });
});

test('an address that a friend cannot reach is known by its name alone', () => {
  const isPrivate = (host) => isPrivateAddress(new URL(`http://${host}/`));
  const near =
    'localhost a.localhost 127.0.0.2 [::1] 10.1.2.3 172.31.0.1 192.168.1.9 169.254.3.4 [fe80::1] [fd00::1] den.local den';
  const far = 'example.org 10.example.org local.example.org 172.32.0.1 203.0.113.5 [2001:db8::1]';
  expect(near.split(' ').filter((host) => !isPrivate(host))).toEqual([]);
  expect(far.split(' ').filter(isPrivate)).toEqual([]);
  expect(isPrivateAddress(new URL('file:///addend/index.html'))).toBe(true);
});

test('each relative’s result is kept under their name, and the player’s own link adds none', async () => {
  const tab = await openTab('#/twelves/1');
  tab.changeSettings({ senderId: 'mine', senderName: ' Gran <b>\u202E ' });
  tab.playAll(winningLine('twelves', 1));
  const { hash } = await message(tab);
  expect(splitClaim(hash).claim).toMatchObject({ sender: 'mine', name: 'Gran <b>' });
  const links = [
    'sender=a&by=Ann+%26+Bo&from=c20l',
    'from=t99w',
    'from=t80hw',
    'from=t99w',
    'sender=a&by=Ann&from=t245hw',
  ];
  for (const link of [...links.map((query) => `#/twelves/1?${query}`), hash])
    await tab.openMode('address', { link });
  expect(tab.reply.value.text).toBe('That link is one of your own.');
  const kept = theirResults((await openTab('#/twelves/1')).page, contestAt('#/twelves/1'));
  expect(kept.map((claim, index) => [sourceOf(claim, index), claim.seconds])).toEqual([
    ['Ann’s link says', 245],
    ['Another link says', 99],
    ['Another link says', 80],
  ]);
});
