import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Message, Offer } from '../../session/mode.js';
import { Button } from '../../ui/buttons.js';
import { More } from '../../ui/more.js';
import { asShown } from '../cards/wording.js';
import { useTableSession } from '../table-session.js';
import { useFit } from './use-fit.js';
import './message-lines.css';

/**
 * Each kind of message has its own line. They are given the same room whatever they say, so the cards never shift.
 * Longer ones spread over bare felt, then are set closer, and only after that scroll.
 */
export function MessageLines(): JSX.Element {
  const { commentary, messages, felt } = useTableSession();
  const isWorthALine = !commentary.prompt.value?.isStanding || !messages.reply.value;
  const offer = messages.offered.value;
  const room = useRef<HTMLDivElement>(null);
  const note = useRef<HTMLDivElement>(null);
  useFit(note, room);
  // New words are read from their top. Scrolling lays the page out, so it is done only if the box has moved.
  const isScrolled = useRef(false);
  useLayoutEffect(
    () => void (isScrolled.current && note.current?.scrollTo(0, 0)),
    [messages.reply.value?.text, commentary.prompt.value?.text],
  );
  return (
    <div ref={room} class="note-room" style={{ '--bare-felt': `${felt.bareHeight.value}px` }}>
      <div class="note-frame">
        <div
          ref={note}
          class="note"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
          tabIndex={0}
          onScroll={({ currentTarget }) => (isScrolled.current = currentTarget.scrollTop > 0)}
        >
          {messages.reply.value && <Line kind="reply" message={messages.reply.value} />}
          {commentary.result.value && (
            <Line
              kind="result"
              message={{
                text: commentary.result.value.title ?? '',
                actions: [{ label: 'Show the result', run: commentary.toggleResult }],
              }}
            />
          )}
          {commentary.prompt.value && isWorthALine && (
            <Line kind="prompt" message={commentary.prompt.value} />
          )}
          {offer && <OfferLine key={offer.id} made={offer} />}
        </div>
        <More of={note} />
      </div>
    </div>
  );
}

function Line({ kind, message }: { readonly kind: string; readonly message: Message }): JSX.Element {
  const { table } = useTableSession();
  const { title, text, aside, tone = '', actions = [] } = message;
  return (
    <div
      class={`line ${kind} ${tone} ${actions.length > 0 ? 'with-actions' : ''}`}
      data-moves={actions[0]?.tone === 'move' || undefined}
    >
      <p>
        {title && <strong>{asShown(table.value, title)} </strong>}
        {asShown(table.value, text)}
        {aside && <small> {aside}</small>}
      </p>
      {message.picture}
      {actions.length > 0 && (
        <div class={actions.length === 2 ? 'note-actions pair' : 'note-actions'}>
          {actions.map((action) => (
            <button
              key={action.label}
              type="button"
              class={`button ${action.tone ?? ''} ${action.isBright ? 'primary' : ''}`}
              onClick={() => action.run()}
            >
              {asShown(table.value, action.label)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

function OfferLine({ made }: { readonly made: Offer }): JSX.Element {
  const { table, messages } = useTableSession();
  const id = useId();
  return (
    <div class="line offer" data-offer={made.id}>
      <p id={id}>{asShown(table.value, made.text)}</p>
      <Button label={asShown(table.value, made.action.label)} onClick={() => messages.accept(made)} />
      <button
        type="button"
        class="dismiss"
        aria-label="No thanks"
        aria-describedby={id}
        onClick={() => messages.dismiss(made)}
      >
        <X aria-hidden="true" />
      </button>
    </div>
  );
}
