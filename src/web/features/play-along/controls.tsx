import { GraduationCap, Lightbulb, LogOut, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../../cards/card.js';
import { isUnseen } from '../../../cards/unseen.js';
import { dealtToTake } from '../../../play/along.js';
import type { History } from '../../../play/history.js';
import { tellChances } from '../../shared/advice/chances.js';
import { Keypad, useKeys } from '../../shared/card-editor/keypad.js';
import { type Page, usePage } from '../../shared/page.js';
import { playMove } from '../../table/input/moves.js';
import { jumpTo } from '../../table/input/undo.js';
import { Toolbar } from '../../table/tray/toolbar.js';
import { Button, Tool } from '../../ui/buttons.js';
import type { AlongGame } from './along-game.js';
import { handlingOn } from './handling.js';
import { nextStep } from './next-step.js';
import { mayPass, ranksOf } from './words.js';
import './along.css';

const ignoresKeys = ({ routes, settings }: Page): boolean =>
  routes.panel.value !== null || !settings.value.shortcuts;

function useKey(wanted: string, action: (() => unknown) | undefined): void {
  const page = usePage();
  useKeys((key) => (key === wanted && !ignoresKeys(page) ? action : undefined));
}

interface AlongProps {
  readonly along: AlongGame;
}

interface ControlsProps extends AlongProps {
  onCorrect(): void;
  onLeave(): void;
}

export function AlongControls({ along, onCorrect, onLeave }: ControlsProps): JSX.Element {
  const page = usePage();
  const isPlaying = page.status.value === 'playing';
  const reply = page.messages.reply.value;
  const hasLongReply = reply?.tone !== 'total' && Boolean(reply?.marks ?? reply?.actions?.length);
  const giveHint = (): Promise<void> => tellChances(page);
  // Where suits are asked for, H is for hearts.
  useKey('h', isPlaying && along.table.value.game.precision !== 'suits' ? giveHint : undefined);
  return (
    <div class="along" data-long-reply={hasLongReply || undefined}>
      {isPlaying && <Turn along={along} />}
      <Toolbar>
        <Tool icon={Lightbulb} label="Hint" disabled={!isPlaying} onClick={giveHint} />
        <Tool
          icon={GraduationCap}
          label="Coach"
          disabled={!page.allows('hints')}
          onClick={() => page.routes.openPanel('coach')}
        />
        <Tool icon={Pencil} label="Correct" onClick={onCorrect} />
        <Tool icon={LogOut} label="Leave" onClick={onLeave} />
      </Toolbar>
    </div>
  );
}

/** Whichever the game needs now: a card named, a take made, or the stock turned. */
function Turn({ along }: AlongProps): JSX.Element | null {
  const page = usePage();
  const table = along.table.value;
  const { game, history } = table;
  const [doubtedAt, setDoubtedAt] = useState<History>();
  const step = nextStep(table);
  if (step.kind === 'look') return null;
  if (step.kind === 'take') return <Takes along={along} takes={step.takes} />;
  const turn = (): void => playMove(page, page.mode.value, step.kind === 'redeal' ? 'redeal' : 'deal');
  if (step.kind === 'redeal') {
    return (
      <div class="along-moves">
        <Button label="Redeal" onClick={turn} />
      </div>
    );
  }
  if (isUnseen(step.card) || doubtedAt === history) {
    const place = along.placeOf(step.card);
    return (
      <>
        <Keypad
          used={along.cards.with(place, null).filter((card) => card !== null)}
          needsSuits={table.hasSuits}
          ignoresKeys={ignoresKeys(page)}
          onCard={(card) =>
            step.kind === 'deal' ? along.deal(place, card) : along.tell(new Map([[place, card]]))
          }
        />
        <div class="along-return">
          <Button label="Back to the keypad" onClick={() => page.messages.say(undefined)} />
        </div>
      </>
    );
  }
  // Undo forgets no card, so a slip on the keypad is put right here.
  const mayBeSlip =
    history.at < history.steps.length &&
    along.wasTurned(step.card) &&
    !history.positions
      .slice(0, history.at + 1)
      .some((position) => game.view(position).zones.some(({ cards }) => cards.includes(step.card)));
  return (
    <div class="along-moves">
      <Button label="Deal" primary={game.takesFallDue} onClick={turn} />
      {mayBeSlip ? (
        <Button label="It is another card" onClick={() => setDoubtedAt(history)} />
      ) : (
        game.takesFallDue && (
          <Button
            label={`On to the next ${game.takeName}`}
            onClick={() => jumpTo(page, dealtToTake(game, history))}
          />
        )
      )}
    </div>
  );
}

function Takes({ along, takes }: AlongProps & { readonly takes: readonly (readonly Card[])[] }): JSX.Element {
  const page = usePage();
  const table = along.table.value;
  const isEven = table.game.passingIsPlay && mayPass(table);
  useKey('x', takes.length === 1 ? (): void => playMove(page, page.mode.value, takes[0]) : undefined);
  return (
    <div class="along-moves">
      {takes.map((take) => (
        <button
          key={take.join()}
          type="button"
          class={isEven ? 'button' : 'button primary'}
          onClick={() => playMove(page, page.mode.value, take)}
        >
          Take {ranksOf(take)} <small>{handlingOn(table)?.whereIs(table, take)}</small>
        </button>
      ))}
      {mayPass(table) && (
        <Button label="Pass it over" onClick={() => playMove(page, page.mode.value, 'deal')} />
      )}
    </div>
  );
}
