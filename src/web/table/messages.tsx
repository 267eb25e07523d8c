import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { accept, dismiss, offers, reply } from '../current/messages.js';
import type { Message, Offer } from '../current/mode.js';
import { Button } from '../ui/buttons.js';
import { asShown } from './cards/wording.js';
import { prompt, result } from './commentary.js';
import { bareFelt } from './felt.js';
import './messages.css';

/**
 * Each kind of message has its own line. They are given the same room whatever they say, so the cards never shift.
 * Longer ones spread over bare felt, and after that scroll.
 */
export function Messages(): JSX.Element {
  const isWorthALine = !prompt.value?.isStanding || !reply.value;
  return (
    <div class="note-room" style={{ '--bare-felt': `${bareFelt.value}px` }}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="note" tabIndex={0}>
        {reply.value && <Line kind="reply" message={reply.value} />}
        {result.value && <Line kind="result" message={result.value} />}
        {prompt.value && isWorthALine && <Line kind="prompt" message={prompt.value} />}
        {offers.value.map((each) => (
          <OfferLine key={each.id} made={each} />
        ))}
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
