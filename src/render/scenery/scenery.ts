import type { Game, Thing } from '../../engine/state';
import { DURATION_MS } from '../animations';
import { type Brush, clamp, easeOut, FULL_TURN, placed, shapeOf, stroke } from '../brush';
import { popScale } from '../effects';
import { paintBearings } from '../minimap';
import type { Scenery, SceneryFrame } from '../style';
import { STYLES } from '../styles';
import { THEMES } from '../themes/themes';
import { middleX, middleY, placeAt } from '../view';
import { ART, disc, paintArt } from './art';
import { paintConfetti, paintCrumbs, paintPoints } from './bursts';
import { paintContestants } from './contest';
import { paintFog } from './fog';
import { paintFood, THING_PAINTERS } from './things';
import { paintWalls } from './walls';

/** The body disappears into these, so they lie on top of it. */
function isOpening({ kind }: Thing): boolean {
  return kind === 'portal' || kind === 'passage';
}

function paintThings(brush: Brush, game: Game, { progress, isLively }: SceneryFrame, things: Thing[]): void {
  const time = game.tick - 1 + progress;
  for (const thing of things) {
    const { x, y } = placeAt(brush.view, thing, game.tick, progress);
    const isNew = isLively && thing.since > 0 && game.status === 'playing' && !isOpening(thing);
    const scale = isNew ? popScale((time - thing.since + 1.3) * game.stepMs) : 1;
    placed(brush.context, x, y, 0, scale, () =>
      THING_PAINTERS[thing.kind](brush, thing, isLively ? time : 0),
    );
  }
}

/** A window through the body on each cell that a head may pass. */
function paintGaps({ context, view, colours }: Brush, game: Game, { heads }: SceneryFrame): void {
  context.beginPath();
  game.hollows.forEach((layers, cell) => {
    if (layers === 0 || game.occupants[cell]) return;
    const [x, y] = [middleX(view, cell), middleY(view, cell)];
    const radius =
      0.35 * Math.min(...heads.map((head) => clamp(Math.hypot(head.x - x, head.y - y) * 2 - 1.2)));
    context.moveTo(x + radius, y);
    context.arc(x, y, radius, 0, FULL_TURN);
  });
  context.fillStyle = colours.floor;
  context.fill();
}

function paintFlashes(brush: Brush, { animations, now, isLively }: SceneryFrame): void {
  const { context, view, colours } = brush;
  for (const { cell, at, isBlast } of animations.flashes) {
    const share = (now - at) / DURATION_MS.burst;
    if (share < 0 || share >= 1) continue;
    placed(
      context,
      middleX(view, cell),
      middleY(view, cell),
      0,
      isLively ? 0.6 + 0.4 * easeOut(share * 2) : 1,
      () => {
        context.globalAlpha = 1 - share;
        if (isBlast) paintArt(brush, ART.blast);
        else stroke(context, colours.magic, 0.14, shapeOf(disc(1.1)));
      },
    );
  }
}

/** Draws what twists, arcade and levels put on the board. The first load does without it. */
export const scenery: Scenery = {
  themes: THEMES,
  styles: STYLES,
  paintMeal(brush, meal, now) {
    paintCrumbs(brush, meal, now);
    paintPoints(brush, meal, now);
  },
  paintConfetti,
  paintBearings,
  paintContestants,
  paintFood,
  paintUnder(brush, game, frame) {
    paintFlashes(brush, frame);
    paintWalls(brush, game, frame.isRounded);
    paintThings(
      brush,
      game,
      frame,
      game.things.filter((thing) => !isOpening(thing)),
    );
  },
  paintOver(brush, game, frame) {
    const { context, colours } = brush;
    const isUnderHead = ({ cell }: Thing): boolean =>
      frame.heads.some(
        ({ x, y }) =>
          frame.progress === 1 && x === middleX(brush.view, cell) && y === middleY(brush.view, cell),
      );
    if (game.rules.twists?.includes('gaps')) paintGaps(brush, game, frame);
    paintThings(
      brush,
      game,
      frame,
      game.things.filter((thing) => isOpening(thing) && !isUnderHead(thing)),
    );
    for (const { x, y } of game.gauges.shield ? frame.heads : []) {
      placed(context, x, y, 0, 1, () => stroke(context, colours.magic, 0.09, shapeOf(disc(0.68))));
    }
    if (game.gauges.light !== undefined) paintFog(brush, game, frame.heads);
  },
};
