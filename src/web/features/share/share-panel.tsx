import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../cards/words.js';
import type { Setup } from '../../../play/link.js';
import { formatLink, LONGEST_LINK, openableSetup } from '../../../play/link.js';
import { mode, table } from '../../current/mode.js';
import { Button } from '../../ui/buttons.js';
import { Choices } from '../../ui/choices.js';
import { Dialog } from '../../ui/dialog.js';
import { copyLink, isOnThisComputer, SharedLink } from '../../ui/shared-link.js';

/** Shares the given cards, or else whatever is on the table. */
export function SharePanel({ cards }: { readonly cards?: Setup }): JSX.Element {
  const setup = cards ?? mode.value.share(table.value.history);
  const { link } = mode.value;
  if (!cards && link && !openableSetup(link)) {
    return (
      <Dialog title="Share">
        <p>Whoever opens the link gets these cards, and not the answer.</p>
        <LinkToCopy hash={link} />
      </Dialog>
    );
  }
  if (typeof setup !== 'string') return <ShareSetup setup={setup} />;
  return (
    <Dialog title="Share">
      <p>{setup}</p>
    </Dialog>
  );
}

function ShareSetup({ setup }: { readonly setup: Setup }): JSX.Element {
  const { moves = [] } = setup;
  const [hasMoves, setHasMoves] = useState(true);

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
        <LinkToCopy hash={hash} />
      )}
    </Dialog>
  );
}

function LinkToCopy({ hash }: { readonly hash: string }): JSX.Element {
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
      {isOnThisComputer() && <p class="quiet">It opens only where Addend is running at this address.</p>}
    </section>
  );
}
