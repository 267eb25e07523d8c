import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Entry } from '../../../games/catalogue.js';
import { MOST_RULE_BYTES, readHouseFile } from '../../../games/house/house-file.js';
import { RulesError } from '../../../games/house/house-rules.js';
import { formatLink } from '../../../links/deal-link.js';
import { rulesFileName } from '../../../saves/game-names.js';
import { sameRules, savedFormOf } from '../../../saves/saved-rules.js';
import { quote } from '../../../util/errors.js';
import { usePage } from '../../shared/page.js';
import { useWork, type WorkReport } from '../../shared/panels/use-work.js';
import type { FieldFault } from '../../shared/rules/fields.js';
import { causeOf } from '../../storage/database.js';
import { deleteHouseRules, saveHouseRules } from '../../storage/house-rules.js';
import { Action, Button } from '../../ui/buttons.js';
import { Select } from '../../ui/choices.js';
import { Confirmed } from '../../ui/confirmed.js';
import { bytesOf, FileAction } from '../../ui/files.js';
import { copyLink, isPrivateAddress, SharedLink } from '../../ui/shared-link.js';
import { faultOf, type RulesDraft, type RulesEditing, STARTING_POINTS } from './draft.js';
import { renameGameInHand } from './renaming.js';

interface SavingProps extends RulesEditing {
  /** There is one or the other. */
  readonly entry: Entry | undefined;
  readonly refusal: string | undefined;
  /** The name is blank, or is taken. */
  onBadName(refusal: FieldFault): void;
}

export function Saving({
  draft,
  changeDraft,
  forgetDraft,
  entry,
  refusal,
  onBadName,
}: SavingProps): JSX.Element {
  const page = usePage();
  const { routes, storage } = page;
  const { name, rules, original } = draft;
  const [failure, setFailure] = useState('');
  useEffect(() => setFailure(''), [name, rules]);
  const isChanged = original && (name !== original.name || !sameRules(entry?.rules ?? rules, original.rules));
  const play = (played: Entry): unknown => routes.openMode('play', { entry: played, deal: 'latest' });
  const save = async (then: (saved: Entry) => void): Promise<void> => {
    if (!entry) return;
    try {
      if (name.trim() === '') throw new RulesError('name', 'Give your rules a name.');
      await saveHouseRules(storage, savedFormOf(entry), original?.name);
    } catch (error) {
      if (error instanceof RulesError) onBadName(faultOf(error));
      else setFailure(`The rules could not be saved: ${causeOf(error)} You can still play or share them.`);
      return;
    }
    forgetDraft();
    if (original) await renameGameInHand(page, original, entry);
    then(entry);
  };
  return (
    <section>
      <p class="problem" role="alert">
        {refusal ?? failure}
      </p>
      <div class="row">
        <Button label="Save and play" primary disabled={!entry} onClick={() => save(play)} />
        <Button label="Save" disabled={!entry} onClick={() => save(() => routes.openPanel('games'))} />
        {entry && failure && <Button label="Play without saving" onClick={() => play(entry)} />}
        {isChanged && <Button label="Discard changes" onClick={() => changeDraft(original)} />}
      </div>
    </section>
  );
}

export function Deleting({ name, onDeleted }: { readonly name: string; onDeleted(): void }): JSX.Element {
  const { storage, routes } = usePage();
  const [run, report] = useWork();
  const remove = async (): Promise<undefined> => {
    await deleteHouseRules(storage, name);
    onDeleted();
    await routes.openPanel('games');
  };
  return (
    <section>
      <Confirmed
        label="Delete…"
        question={`Delete the house rules “${name}”? The games you played under them stay in your statistics.`}
        no="Keep them"
        yes="Delete them"
        onConfirm={() => run('', remove)}
      />
      {report}
    </section>
  );
}

const LOCAL_CAUTION = ' It opens only where Addend is running at this address, so a file may serve better.';

/** Sharing by link and by file. There is no entry while the rules are refused. */
export function ShareRules({ entry }: { readonly entry: Entry | undefined }): JSX.Element {
  const [sharedLink, setSharedLink] = useState('');
  const [run, report] = useWork();
  const link = entry ? new URL(formatLink({ entry }), location.href).href : '';
  const share = (): void => {
    setSharedLink(link);
    run('', async () => `${await copyLink(link)}${isPrivateAddress(location) ? LOCAL_CAUTION : ''}`);
  };
  return (
    <section>
      <h3>Passing them on</h3>
      <div class="actions">
        <Action
          label="Share a link"
          detail="Whoever opens it can play these rules, and keep them."
          disabled={!entry}
          onClick={share}
        />
        <Action
          label="Download a file"
          detail="To load here again, or for the command line."
          disabled={!entry}
          onClick={() => entry && run('', async () => rulesFile(entry))}
        />
      </div>
      {link !== '' && link === sharedLink && <SharedLink link={link} />}
      {report}
    </section>
  );
}

function rulesFile(entry: Entry): WorkReport {
  const text = `${JSON.stringify(savedFormOf(entry), null, 2)}\n`;
  const file = new File([text], rulesFileName(entry.name), { type: 'application/json' });
  return { text: `${file.name} holds these rules.`, file };
}

/** Fills the form from a starting point or from a file. */
export function StartingPoint({ draft, changeDraft, startAfresh }: RulesEditing): JSX.Element {
  const { startedFrom, replaced } = draft;
  const section = useRef<HTMLElement>(null);
  const [run, report] = useWork();
  const games = STARTING_POINTS.map(({ id, name }) => ({ value: id, label: name, isName: true }));
  const choices = startedFrom ? games : [{ value: '', label: 'Other house rules' }, ...games];
  const startFrom = (id: string): void => {
    const [{ rules }] = STARTING_POINTS.filter((each) => each.id === id);
    startAfresh({ startedFrom: id, rules });
    run('', async () => '');
  };
  const putBack = (work: RulesDraft): void => {
    changeDraft({ ...work, name: work.name || draft.name });
    run('', async () => 'Your rules are back as they were.');
    section.current?.querySelector('select')?.focus();
  };
  return (
    <section ref={section}>
      <div class="actions starting-point">
        <Select legend="Start from" choices={choices} value={startedFrom ?? ''} onChange={startFrom} />
        <FileAction
          label="Load a file"
          detail="Rules that were downloaded before."
          onChoose={(file) => run('', () => load(file, startAfresh))}
        />
      </div>
      {replaced && <Button label="Put my rules back" onClick={() => putBack(replaced)} />}
      {report}
    </section>
  );
}

async function load(file: File, startAfresh: RulesEditing['startAfresh']): Promise<string> {
  // One byte past the limit is enough to refuse a file of any size.
  const { name, rules } = readHouseFile(await bytesOf(file.slice(0, MOST_RULE_BYTES + 1)));
  startAfresh({ name, rules, startedFrom: undefined });
  return `${quote(name)} is in the form. Save it to keep it.`;
}
