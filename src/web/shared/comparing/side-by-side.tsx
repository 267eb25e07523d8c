import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Claim } from '../../../links/claim.js';
import { usePage } from '../page.js';
import { useStored } from '../panels/use-stored.js';
import { type Contest, contestAt, ownResult, resultInPhrases, theirResult } from './results.js';
import './side-by-side.css';

export interface TwoResults {
  readonly contest: Contest;
  readonly own: Claim;
  readonly theirs: Claim;
}

/** For the game that has ended on the table, if a link to it came with a result. */
export function useTwoResults(): TwoResults | undefined {
  const page = usePage();
  const { link } = page.mode.value;
  const contest = useMemo(() => contestAt(link), [link]);
  const theirs = contest && theirResult(page, contest);
  const own = useStored(
    async () => theirs && { contest, result: await ownResult(page, contest) },
    [contest, !theirs],
  );
  return theirs && own?.contest === contest && own.result
    ? { contest, own: own.result.claim, theirs }
    : undefined;
}

export function SideBySide({ contest, own, theirs }: TwoResults): JSX.Element {
  const page = usePage();
  const side = (heading: string, claim: Claim): JSX.Element => {
    const [outcome, ...details] = resultInPhrases(page, contest, claim);
    return (
      <div>
        <dt>{heading}</dt>
        <dd>
          <strong>{outcome}</strong> {details.join(', ')}
        </dd>
      </div>
    );
  };
  return (
    <dl class="side-by-side">
      {side('Yours counts as', own)}
      {side('Their link says', theirs)}
    </dl>
  );
}
