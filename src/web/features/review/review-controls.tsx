import type { JSX } from 'preact';
import { running, table } from '../../current/mode.js';
import { leaveMode } from '../../current/routes.js';
import { isRunning } from '../../table/pace.js';
import './review-controls.css';
import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-preact';
import { goTo } from '../../table/moves.js';
import { Tool } from '../../ui/buttons.js';

interface ReviewControlsProps {
  /** The position from which the losing move was made. */
  readonly markAt?: number;
  /** A past game can only be looked at. */
  onPlayOn?(): void;
}

export function ReviewControls({ markAt, onPlayOn }: ReviewControlsProps): JSX.Element {
  return (
    <div class="review-controls">
      <Timeline markAt={markAt} />
      <div class="review-exits">
        {onPlayOn && (
          <button type="button" class="button primary" onClick={onPlayOn}>
            Play on from here
          </button>
        )}
        <button type="button" class={onPlayOn ? 'button' : 'button primary'} onClick={leaveMode}>
          End review
        </button>
      </div>
    </div>
  );
}

function Timeline({ markAt }: ReviewControlsProps): JSX.Element {
  const { at, steps } = table.value.history;
  const isPlaying = isRunning.value;
  const atEnd = at === steps.length;
  const togglePlay = (): void => {
    running.value = !isPlaying;
  };
  return (
    <div class="timeline">
      <Tool icon={ChevronLeft} label="Back" disabled={at === 0} onClick={() => goTo(at - 1)} />
      <div class="track">
        {markAt !== undefined && (
          <span class="turning" style={{ '--along': `${markAt / steps.length}` }} aria-hidden="true">
            ▼
          </span>
        )}
        <input
          type="range"
          min={0}
          max={steps.length}
          value={at}
          aria-label="Timeline"
          aria-valuetext={`After ${at} of ${steps.length} moves${at === markAt ? ', at the losing move' : ''}`}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
      </div>
      <Tool icon={ChevronRight} label="Next" disabled={atEnd} onClick={() => goTo(at + 1)} />
      <Tool
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? 'Pause' : 'Run'}
        disabled={atEnd}
        onClick={togglePlay}
      />
    </div>
  );
}
