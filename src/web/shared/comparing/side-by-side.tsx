import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Claim } from '../../../links/claim.js';
import { mode } from '../../session/mode.js';
import { onResultsChange } from '../../storage/results.js';
import { type Contest, claimsKept, contestAt, ownResult, resultInPhrases, theirResult } from './results.js';
import './side-by-side.css';

export interface Comparison {
  readonly contest: Contest;
  readonly own: Claim;
  readonly theirs: Claim;
}

/** For the game that has ended on the table, if a link to it came with a result. */
export function useComparison(): Comparison | undefined {
  const [found, setFound] = useState<Comparison & { readonly link?: string }>();
  const { link } = mode.value;
  useEffect(() => {
    const contest = contestAt(link);
    const theirs = contest && theirResult(contest);
    if (!contest || !theirs) return undefined;
    let isWanted = true;
    const read = async (): Promise<void> => {
      const own = await ownResult(contest);
      if (isWanted) setFound(own && { link, contest, own: own.claim, theirs });
    };
    read();
    const stopListening = onResultsChange(read);
    return (): void => {
      isWanted = false;
      stopListening();
    };
  }, [link, claimsKept.value]);
  return found?.link === link ? found : undefined;
}

export function SideBySide({ contest, own, theirs }: Comparison): JSX.Element {
  const side = (heading: string, claim: Claim): JSX.Element => {
    const [outcome, ...details] = resultInPhrases(contest, claim);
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
