import { poseOf } from '../../src/render/pose';
import { correctedPose } from '../../src/render/scenery/correction';
import { fitView } from '../../src/render/view';

/** The poses in which this frame draws an online session's rivals. Call it on every frame. */
export function drawnRivals(session, now: number) {
  const { game, seats } = session.round();
  const view = fitView(game.rules, { width: 1280, height: 800, ratio: 1 }, false);
  const poses = game.snakes.map((snake, place) => {
    const pose = poseOf(game, snake, view, { progress: session.progress() });
    return seats[place].isRemote ? correctedPose(seats[place], pose, view, { game, now }) : pose;
  });
  return poses.slice(1);
}
