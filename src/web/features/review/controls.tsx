import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { usePage } from '../../shared/page.js';
import { isRunning } from '../../table/input/pace.js';
import { goTo } from '../../table/input/undo.js';
import { Button, Tool } from '../../ui/buttons.js';
import './review.css';

interface ReviewControlsProps {
  /** The position from which the losing move was made. */
  readonly markAt?: number;
  /** Given if the deal has other tries. */
  onTries?(): void;
  /** A past game can only be looked at. */
  onPlayOn?(): void;
}

export function ReviewControls({ markAt, onTries, onPlayOn }: ReviewControlsProps): JSX.Element {
  const { routes } = usePage();
  return (
    <div class="review-controls">
      <Timeline markAt={markAt} />
      <div class="review-exits">
        {onPlayOn && <Button label="Play on from here" primary onClick={onPlayOn} />}
        {onTries && <Button label="Tries" onClick={onTries} />}
        <Button label="End review" primary={!onPlayOn} onClick={routes.goBack} />
      </div>
    </div>
  );
}

function Timeline({ markAt }: ReviewControlsProps): JSX.Element {
  const page = usePage();
  const { at, steps } = page.table.value.history;
  const isPlaying = isRunning(page);
  const atEnd = at === steps.length;
  const togglePlay = (): void => {
    page.running.value = !isPlaying;
  };
  return (
    <div class="timeline">
      <Tool icon={ChevronLeft} label="Back" disabled={at === 0} onClick={() => goTo(page, at - 1)} />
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
          onInput={({ currentTarget }) => goTo(page, currentTarget.valueAsNumber)}
        />
      </div>
      <Tool icon={ChevronRight} label="Next" disabled={atEnd} onClick={() => goTo(page, at + 1)} />
      <Tool
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? 'Pause' : 'Run'}
        disabled={atEnd}
        onClick={togglePlay}
      />
    </div>
  );
}
