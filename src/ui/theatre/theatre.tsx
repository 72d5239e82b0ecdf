import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useReducer } from 'preact/hooks';
import { playerOf, totalScore } from '../../engine/state';
import { formatDuration, formatNumber } from '../../i18n/format';
import { boardTexts, menuTexts } from '../../i18n/texts';
import { createWakeLock } from '../../platform/wake-lock';
import { jumpTo, type Projector } from '../../play/projector';
import type { Look } from '../../render/board';
import { IconButton } from '../controls/buttons';
import { Figures } from '../controls/figures';
import { Screen } from './screen';

interface TheatreProps {
  projector: Projector;
  mode: string;
  look: Look;
  speeds: number[];
  /** The length of a recorded game. Without it there is no scrubbing or stepping. */
  steps?: number;
  children: ComponentChildren;
}

/** A game that plays itself, and the controls to watch it by. */
export function Theatre({ projector, mode, look, speeds, steps, children }: TheatreProps): JSX.Element {
  const { theatre: texts, result } = menuTexts();
  const { stats, pause } = boardTexts();
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const { reel, isPlaying } = projector;
  const game = reel.game();

  useLayoutEffect(() => {
    const keepAwake = createWakeLock();
    keepAwake(isPlaying);
    return () => keepAwake(false);
  }, [isPlaying]);

  function stopAt(step: number): void {
    projector.isPlaying = false;
    jumpTo(projector, step);
    redraw();
  }

  function togglePlaying(): void {
    if (!projector.isPlaying && reel.isOver()) jumpTo(projector, 0);
    projector.isPlaying = !projector.isPlaying;
    redraw();
  }

  return (
    <div class="body auditorium">
      <Screen projector={projector} mode={mode} look={look} onProgress={redraw} />
      <div class="fields">
        <Figures
          figures={[
            [stats.score, formatNumber(totalScore(game))],
            [stats.length, formatNumber(playerOf(game).body.length)],
            [result.time, formatDuration(game.elapsedMs)],
          ]}
        />
        {steps !== undefined && (
          <input
            type="range"
            aria-label={texts.position}
            min={0}
            max={steps}
            value={game.steps}
            onInput={(event) => stopAt(event.currentTarget.valueAsNumber)}
          />
        )}
        <div class="transport">
          {steps !== undefined && (
            <IconButton
              icon="stepBack"
              label={texts.stepBack}
              onClick={() => stopAt(reel.game().steps - 1)}
            />
          )}
          <IconButton
            primary
            icon={isPlaying ? 'pause' : reel.isOver() ? 'restart' : 'play'}
            label={isPlaying ? pause : texts.play}
            onClick={togglePlaying}
          />
          {steps !== undefined && (
            <IconButton icon="stepOn" label={texts.stepOn} onClick={() => stopAt(reel.game().steps + 1)} />
          )}
          <select
            aria-label={texts.speed}
            value={projector.speed}
            onChange={(event) => {
              projector.speed = Number(event.currentTarget.value);
              redraw();
            }}
          >
            {speeds.map((speed) => (
              <option key={speed} value={speed}>
                {texts.times(speed)}
              </option>
            ))}
          </select>
        </div>
        {children}
      </div>
    </div>
  );
}
