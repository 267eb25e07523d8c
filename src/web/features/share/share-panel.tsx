import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatLink, LONGEST_LINK, type Setup } from '../../../links/deal-link.js';
import { formatPuzzleLink } from '../../../links/puzzle-link.js';
import { counted } from '../../../util/words.js';
import { statusOf } from '../../session/mode.js';
import { isPuzzle } from '../../shared/comparing/results.js';
import { usePage } from '../../shared/page.js';
import { Button } from '../../ui/buttons.js';
import { Choices } from '../../ui/choices.js';
import { Dialog } from '../../ui/dialog.js';
import { copyLink, isPrivateAddress, SharedLink } from '../../ui/shared-link.js';
import { numberOf, PRIVATE_CAUTION } from './message.js';

interface Sharing {
  readonly cards?: Setup;
  /** The player has asked for a link with moves. */
  readonly wantsMoves?: boolean;
}

/** Shares the given cards, or else whatever is on the table. */
export function SharePanel({ cards, wantsMoves }: Sharing): JSX.Element {
  const { mode, table, routes } = usePage();
  const setup = cards ?? mode.value.share(table.value.history);
  if (typeof setup !== 'string' && isPuzzle(setup)) {
    return (
      <Dialog title="Share">
        <p>Whoever opens the link gets these cards, and not the answer.</p>
        <LinkToCopy hash={formatPuzzleLink(setup)} number={numberOf(setup)} />
      </Dialog>
    );
  }
  // The moves of a game that is over, or is being reviewed, would give the deal away.
  const isOver = !cards && routes.trail.value.some((layer) => statusOf(layer.mode.table.value) !== 'playing');
  if (typeof setup !== 'string') return <ShareSetup setup={setup} startsWithMoves={wantsMoves ?? !isOver} />;
  return (
    <Dialog title="Share">
      <p>{setup}</p>
    </Dialog>
  );
}

function ShareSetup(props: { readonly setup: Setup; readonly startsWithMoves: boolean }): JSX.Element {
  const { setup, startsWithMoves } = props;
  const { moves = [] } = setup;
  const [hasMoves, setHasMoves] = useState(startsWithMoves);

  const hash = formatLink(hasMoves ? setup : { ...setup, moves: [] });

  const choices = [
    {
      value: true,
      label: 'This position',
      detail: `With the ${counted(moves.length, 'move')} that led to it.`,
    },
    { value: false, label: 'From the start', detail: 'The same cards, with no moves played.' },
  ];
  return (
    <Dialog title="Share">
      <p>Whoever opens the link gets these cards, and keeps their own games.</p>
      {moves.length > 0 && (
        <Choices legend="What to share" choices={choices} value={hasMoves} onChange={setHasMoves} />
      )}
      {hash.length > LONGEST_LINK ? (
        <p class="problem">This game has too many moves for a link. Share it from the start.</p>
      ) : (
        <LinkToCopy hash={hash} number={numberOf(setup)} />
      )}
    </Dialog>
  );
}

function LinkToCopy({ hash, number }: { readonly hash: string; readonly number?: string }): JSX.Element {
  const [copied, setCopied] = useState({ link: '', words: '' });
  const link = new URL(hash, location.href).href;
  return (
    <section>
      <SharedLink link={link} />
      <Button
        label="Copy the link"
        primary
        onClick={async () => setCopied({ link, words: await copyLink(link) })}
      />
      <p role="status">{copied.link === link && copied.words}</p>
      {isPrivateAddress(location) && (
        <p class="quiet">
          {PRIVATE_CAUTION}
          {number && ` Tell them that it is ${number}.`}
        </p>
      )}
    </section>
  );
}
