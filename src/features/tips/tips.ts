import type { Core } from '../../app/core';
import type { GameEvent } from '../../engine/state';
import { menuTexts } from '../../i18n/texts';
import { campaignLevel } from '../../modes/campaign/campaign';
import type { Round } from '../../play/round';
import { levelTitle } from '../campaign/level-title';
import { createGuideView, type Novelty } from './tip-view';

/** How many steps an explanation stays. */
const TIP_STEPS = 28;

/** What is special about the game that is about to start. */
function briefingFor({ mode, game: { rules, level, tick } }: Round): string {
  const { twists, campaign, steps } = menuTexts();
  if (tick > 0) return '';
  if (mode === 'campaign') return campaign.briefing(levelTitle(level), steps(campaignLevel(level).par));
  if (rules.level) return rules.level.title ?? '';
  const [only, ...more] = rules.twists ?? [];
  return only && more.length === 0
    ? twists.lines[only]
    : (rules.twists ?? []).map((id) => twists.names[id]).join(' · ');
}

function noveltyIn(event: GameEvent): Novelty | undefined {
  if (event.type === 'foodAppeared') return event.food.kind === 'apple' ? undefined : event.food.kind;
  return event.type === 'thingAppeared' ? (event.thing.kind as Novelty) : undefined;
}

/** Briefs the player before a game, shows arcade's powers, and explains each of its things the first time. */
export function startGuide({ page, session, preferences, stage }: Core): void {
  const view = createGuideView(page);
  let waiting: Novelty[] = [];
  let shownUntil = 0;

  function explainNext({ game }: Round, events: GameEvent[]): void {
    const seen = preferences.current().seen.split(',');
    const novelties = [
      ...events.map(noveltyIn),
      (game.gauges.multiplier ?? 1) > 1 ? 'multiplier' : undefined,
    ] as const;
    for (const novelty of novelties)
      if (novelty && !seen.includes(novelty) && !waiting.includes(novelty)) waiting.push(novelty);
    // The next in line does not wait long: what it explains may soon be gone.
    if (game.tick < shownUntil - (waiting.length > 0 ? TIP_STEPS / 2 : 0)) return;
    const novelty = waiting.shift();
    if (!novelty) {
      view.showTip('');
      return;
    }
    shownUntil = game.tick + TIP_STEPS;
    view.showTip(menuTexts().arcade.lines[novelty], novelty, stage.look());
    preferences.change({ seen: [...seen, novelty].filter(Boolean).join(',') });
  }

  function onScreen(): void {
    const round = session.round();
    waiting = [];
    shownUntil = 0;
    view.showTip(session.screen() === 'ready' ? briefingFor(round) : '');
    view.showPowers(round.game, stage.look());
  }

  session.listen((event) => {
    const round = session.round();
    if (event.type === 'screen') onScreen();
    if (event.type !== 'stepped' || !round.game.rules.arcade) return;
    view.showPowers(round.game, stage.look());
    explainNext(round, event.events);
  });
  onScreen();
}
