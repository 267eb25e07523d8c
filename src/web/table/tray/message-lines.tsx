import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { accept, dismiss, offers, reply } from '../../session/messages.js';
import type { Message, Offer } from '../../session/mode.js';
import { loaded } from '../../session/routes.js';
import { Button } from '../../ui/buttons.js';
import { More } from '../../ui/more.js';
import { asShown } from '../cards/wording.js';
import { isResultUp, prompt, result, toggleResult } from '../narration/commentary.js';
import { bareFelt } from '../felt/felt.js';
import { finale, loadFinale } from '../finale.js';
import { useFit } from './use-fit.js';
import './message-lines.css';

export function Messages(): JSX.Element {
  const ResultCard = finale.value?.ResultCard;
  return ResultCard && result.value && isResultUp.value ? <ResultCard message={result.value} /> : <Lines />;
}

const showResult = (): unknown => (finale.value ? toggleResult() : loaded(loadFinale()));

/**
 * Each kind of message has its own line. They are given the same room whatever they say, so the cards never shift.
 * Longer ones spread over bare felt, then are set closer, and only after that scroll.
 */
function Lines(): JSX.Element {
  const isWorthALine = !prompt.value?.isStanding || !reply.value;
  const room = useRef<HTMLDivElement>(null);
  const note = useRef<HTMLDivElement>(null);
  useFit(note, room);
  // New words are read from their top. Scrolling lays the page out, so it is done only if the box has moved.
  const isScrolled = useRef(false);
  useEffect(
    () => void (isScrolled.current && note.current?.scrollTo(0, 0)),
    [reply.value?.text, prompt.value?.text],
  );
  return (
    <div ref={room} class="note-room" style={{ '--bare-felt': `${bareFelt.value}px` }}>
      <div class="note-frame">
        <div
          ref={note}
          class="note"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
          tabIndex={0}
          onScroll={({ currentTarget }) => (isScrolled.current = currentTarget.scrollTop > 0)}
        >
          {reply.value && <Line kind="reply" message={reply.value} />}
          {result.value && (
            <Line
              kind="result"
              message={{
                text: result.value.title ?? '',
                actions: [{ label: 'Show the result', run: showResult }],
              }}
            />
          )}
          {prompt.value && isWorthALine && <Line kind="prompt" message={prompt.value} />}
          {offers.value.map((each) => (
            <OfferLine key={each.id} made={each} />
          ))}
        </div>
        <More of={note} />
      </div>
    </div>
  );
}

function Line({ kind, message }: { readonly kind: string; readonly message: Message }): JSX.Element {
  const { title, text, tone = '', actions = [] } = message;
  return (
    <div class={`line ${kind} ${tone} ${actions.length > 0 ? 'with-actions' : ''}`}>
      <p>
        {title && <strong>{asShown(title)} </strong>}
        {asShown(text)}
      </p>
      {actions.length > 0 && (
        <div class="note-actions">
          {actions.map((action) => (
            <button
              key={action.label}
              type="button"
              class={`button ${action.tone ?? ''}`}
              onClick={() => action.run()}
            >
              {asShown(action.label)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

function OfferLine({ made }: { readonly made: Offer }): JSX.Element {
  const text = asShown(made.text);
  return (
    <div class="line offer">
      <p>{text}</p>
      <Button label={asShown(made.action.label)} onClick={() => accept(made)} />
      <button
        type="button"
        class="dismiss"
        aria-label="No thanks"
        aria-description={text}
        onClick={() => dismiss(made)}
      >
        <X aria-hidden="true" />
      </button>
    </div>
  );
}
