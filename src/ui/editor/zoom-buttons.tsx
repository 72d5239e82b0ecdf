import type { JSX } from 'preact';
import { DIRECTIONS, type Direction, DX, DY } from '../../engine/direction';
import { boardTexts, menuTexts } from '../../i18n/texts';
import { IconButton } from '../controls/buttons';
import { type Fit, type Lens, largestScale, moved, ZOOM_STEP } from './lens';
import type { Zoom } from './use-zoom';

/** How much of the window a press moves the view by. */
const PAN_SHARE = 0.4;

export function ZoomButtons({ zoom: { fit, lens, change } }: { zoom: Zoom }): JSX.Element {
  const texts = menuTexts().editor;
  const by = (factor: number) => (): void => change((now, before) => moved(now, before, factor));
  return (
    <>
      <IconButton
        icon="zoomOut"
        label={texts.zoomOut}
        disabled={lens.scale === 1}
        onClick={by(1 / ZOOM_STEP)}
      />
      <IconButton
        icon="zoomIn"
        label={texts.zoomIn}
        disabled={fit !== undefined && lens.scale >= largestScale(fit)}
        onClick={by(ZOOM_STEP)}
      />
    </>
  );
}

function panned(fit: Fit, lens: Lens, way: Direction): Lens {
  const { width, height, ratio } = fit.area;
  const from = { x: (DX[way] * width * PAN_SHARE) / ratio, y: (DY[way] * height * PAN_SHARE) / ratio };
  return moved(fit, lens, 1, from, { x: 0, y: 0 });
}

/** One at each edge of an enlarged board, for those who cannot drag with two fingers. */
export function PanButtons({ zoom: { fit, lens, change } }: { zoom: Zoom }): JSX.Element | null {
  if (!fit || lens.scale === 1) return null;
  return (
    <div class="pan">
      {DIRECTIONS.map((way) => {
        const { x, y } = panned(fit, lens, way);
        return (
          <IconButton
            key={way}
            icon="chevron"
            label={`${menuTexts().editor.pan}: ${boardTexts().directions[way]}`}
            disabled={x === lens.x && y === lens.y}
            onClick={() => change((now, before) => panned(now, before, way))}
          />
        );
      })}
    </div>
  );
}
