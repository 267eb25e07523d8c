import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Claim } from '../../../links/claim.js';
import { usePage } from '../page.js';
import { useStored } from '../panels/use-stored.js';
import { type Contest, contestAt, ownResult, resultInPhrases, sourceOf, theirResults } from './results.js';
import './side-by-side.css';

export interface ComparedResults {
  readonly contest: Contest;
  readonly own: Claim;
  readonly theirs: readonly Claim[];
}

/** For the game that has ended on the table, if any link to it came with a result. */
export function useComparedResults(): ComparedResults | undefined {
  const page = usePage();
  const { link } = page.mode.value;
  const contest = useMemo(() => contestAt(link), [link]);
  const theirs = contest ? theirResults(page, contest) : [];
  const wanted = theirs.length > 0 ? contest : undefined;
  const own = useStored(
    async () => wanted && { contest: wanted, result: await ownResult(page, wanted) },
    [wanted],
  );
  return own?.result && own.contest === wanted
    ? { contest: own.contest, own: own.result.claim, theirs }
    : undefined;
}

export function SideBySide({ contest, own, theirs }: ComparedResults): JSX.Element {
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
      {theirs.map((claim, index) => side(sourceOf(claim, index), claim))}
    </dl>
  );
}
