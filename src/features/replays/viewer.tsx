import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useReducer } from 'preact/hooks';
import { playerOf, totalScore } from '../../engine/state';
import { formatNumber } from '../../i18n/format';
import { boardTexts, menuTexts } from '../../i18n/texts';
import { createWakeLock } from '../../platform/wake-lock';
import { type Autoplay, jumpTo } from '../../play/autoplay';
import type { SeatView } from '../../render/style';
import { IconButton } from '../../ui/components/buttons';
import { durationFigure, Figures } from '../../ui/components/figures';
import { ReplayCanvas } from './replay-canvas';

interface ViewerProps {
  autoplay: Autoplay;
  mode: string;
  speeds: number[];
  /** The length of a recorded game. Without it there is no scrubbing or stepping. */
  steps?: number;
  /** For a round of a match: its skins, and what stands in the place of one snake's figures. */
  match?: { seats: readonly SeatView[]; caption(tick: number): JSX.Element };
  children?: ComponentChildren;
}

/** A game that plays itself, and the controls to watch it by. */
export function Viewer({ autoplay, mode, speeds, steps, match, children }: ViewerProps): JSX.Element {
  const { viewer: texts } = menuTexts();
  const { stats, pause } = boardTexts();
  const [revision, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const { source, isPlaying } = autoplay;
  const game = source.game();
  const canSeek = steps !== undefined;

  useLayoutEffect(() => {
    const keepAwake = createWakeLock();
    keepAwake(isPlaying);
    return () => keepAwake(false);
  }, [isPlaying]);

  function stopAt(step: number): void {
    autoplay.isPlaying = false;
    jumpTo(autoplay, step);
    redraw();
  }

  const stepBy = (count: number): void => stopAt(source.game().steps + count);

  function togglePlaying(): void {
    if (!autoplay.isPlaying && source.isOver()) jumpTo(autoplay, 0);
    autoplay.isPlaying = !autoplay.isPlaying;
    redraw();
  }

  return (
    <div class="body viewer-body">
      <ReplayCanvas
        autoplay={autoplay}
        revision={revision}
        mode={mode}
        seats={match?.seats}
        onProgress={redraw}
      />
      <div class="fields">
        {match?.caption(game.tick) ?? (
          <Figures
            figures={[
              [stats.score, formatNumber(totalScore(game))],
              [stats.length, formatNumber(playerOf(game).body.length)],
              durationFigure(game),
            ]}
          />
        )}
        {canSeek && (
          <input
            type="range"
            aria-label={texts.position}
            min={0}
            max={steps}
            value={game.steps}
            onInput={(event) => stopAt(event.currentTarget.valueAsNumber)}
          />
        )}
        <div class="toolbar">
          {canSeek && <IconButton icon="stepBack" label={texts.stepBack} onClick={() => stepBy(-1)} />}
          <IconButton
            primary
            icon={isPlaying ? 'pause' : source.isOver() ? 'restart' : 'play'}
            label={isPlaying ? pause : texts.play}
            onClick={togglePlaying}
          />
          {canSeek && <IconButton icon="stepOn" label={texts.stepOn} onClick={() => stepBy(1)} />}
          <select
            aria-label={texts.speed}
            value={autoplay.speed}
            onChange={(event) => {
              autoplay.speed = Number(event.currentTarget.value);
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
