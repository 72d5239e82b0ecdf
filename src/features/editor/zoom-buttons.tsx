import type { JSX } from 'preact';
import { DIRECTIONS, type Direction, DX, DY } from '../../engine/direction';
import { boardTexts, menuTexts } from '../../i18n/texts';
import { IconButton } from '../../ui/components/buttons';
import type { Zoom } from './use-zoom';
import { type Fit, largestScale, moved, type Viewport, ZOOM_STEP } from './viewport';

/** How much of the window a press moves the view by. */
const PAN_SHARE = 0.4;

export function ZoomButtons({ zoom: { fit, viewport, change } }: { zoom: Zoom }): JSX.Element {
  const texts = menuTexts().editor;
  const by = (factor: number) => (): void => change((now, before) => moved(now, before, factor));
  const isWhole = viewport.scale === 1;
  const isLargest = fit !== undefined && viewport.scale >= largestScale(fit);
  return (
    <>
      <IconButton icon="zoomOut" label={texts.zoomOut} disabled={isWhole} onClick={by(1 / ZOOM_STEP)} />
      <IconButton icon="zoomIn" label={texts.zoomIn} disabled={isLargest} onClick={by(ZOOM_STEP)} />
    </>
  );
}

function panned(fit: Fit, viewport: Viewport, way: Direction): Viewport {
  const { width, height, ratio } = fit.area;
  const from = { x: (DX[way] * width * PAN_SHARE) / ratio, y: (DY[way] * height * PAN_SHARE) / ratio };
  return moved(fit, viewport, 1, from, { x: 0, y: 0 });
}

/** One at each edge of an enlarged board, for those who cannot drag with two fingers. */
export function PanButtons({ zoom: { fit, viewport, change } }: { zoom: Zoom }): JSX.Element | null {
  if (!fit || viewport.scale === 1) return null;
  return (
    <div class="pan">
      {DIRECTIONS.map((way) => {
        const { x, y } = panned(fit, viewport, way);
        return (
          <IconButton
            key={way}
            icon="chevron"
            label={`${menuTexts().editor.pan}: ${boardTexts().directions[way]}`}
            disabled={x === viewport.x && y === viewport.y}
            onClick={() => change((now, before) => panned(now, before, way))}
          />
        );
      })}
    </div>
  );
}
