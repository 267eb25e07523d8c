import { expect, test } from 'vitest';
import { findEntry } from '../../src/games/catalogue.js';
import { houseEntry } from '../../src/games/house/house-rules.js';
import { formatClaim, parseClaim, splitClaim, withClaim } from '../../src/links/claim.js';
import { formatLink } from '../../src/links/deal-link.js';

const FORMS = {
  w: { outcome: 'won', helped: false },
  t245w: { outcome: 'won', helped: false, seconds: 245 },
  t999999hw: { outcome: 'won', helped: true, seconds: 999_999 },
  t61c30hl: { outcome: 'lost', helped: true, seconds: 61, score: 30 },
  c0e: { outcome: 'endless', helped: false, score: 0 },
};

test.each(Object.entries(FORMS))(
  'the claim %s is as documented, and no part of it is a claim',
  (text, claim) => {
    expect([formatClaim(claim), parseClaim(text)]).toEqual([text, claim]);
    for (let length = 0; length < text.length; length++)
      expect(parseClaim(text.slice(0, length))).toBeUndefined();
  },
);

test('a time that is too long for a claim is left out', () => {
  expect(formatClaim({ outcome: 'won', helped: false, seconds: 1_000_000 })).toBe('w');
});

test('a claim comes off a link as it went on, whatever follows it in a message', () => {
  const entry = houseEntry({ name: 'A&from=w?', rules: { ...findEntry('thirteens').rules, places: 11 } });
  for (const link of ['#/twelves/17', formatLink({ entry })]) {
    for (const end of ['', '.', ').'])
      expect(splitClaim(withClaim(link, FORMS.t245w) + end)).toEqual({ link, claim: FORMS.t245w });
  }
});

test.each(['', 't1000000w', 't-1w', 't01w', 'c100l', 'ww', '<b>w', '%', 'w\n', 'w&from=l'])(
  'the damaged claim %j is dropped, and the link stands',
  (text) => expect(splitClaim(`#/twelves/17?from=${text}`)).toEqual({ link: '#/twelves/17' }),
);
