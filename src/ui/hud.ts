import type { Direction } from '../engine/direction';
import { playerOf } from '../engine/state';
import { formatNumber } from '../i18n/format';
import { boardTexts } from '../i18n/texts';
import { COUNT_IN_MS } from '../play/clock';
import { leadOver } from '../play/ghost';
import { isRanked, type Round } from '../play/round';
import type { Screen } from '../play/screens';
import type { Score } from '../storage/scores';
import { type Page, setText } from './page';

type Stat = [label: string, value: string];

/** What the score is measured against. */
function yardstickOf(round: Round, best: Score | undefined): Stat[] {
  const labels = boardTexts().stats;
  const { game, ghost } = round;
  if (ghost) {
    const lead = leadOver(ghost, game);
    return [[lead < 0 ? labels.behind : lead > 0 ? labels.ahead : labels.tied, formatNumber(Math.abs(lead))]];
  }
  if (game.rules.forgiving || game.rules.level) return [];
  if (game.rules.levels) return [[labels.fewestSteps, best ? formatNumber(best.steps) : '–']];
  return [
    [labels.best, formatNumber(Math.max(best?.score ?? 0, isRanked(round) ? playerOf(game).score : 0))],
  ];
}

function statsOf(round: Round, best: Score | undefined): Stat[] {
  const labels = boardTexts().stats;
  const { game } = round;
  const { levels, speedUp, stepMs, level, arcade, pace = 100 } = game.rules;
  const { score, body } = playerOf(game);
  const stats: Stat[] = [
    level ? [labels.food, `${game.meals}/${level.goal}`] : [labels.score, formatNumber(score)],
    ...yardstickOf(round, best),
    level ? [labels.steps, formatNumber(game.steps)] : [labels.length, formatNumber(body.length)],
  ];
  if (arcade || level?.number) stats.push([labels.level, formatNumber(game.level)]);
  if (levels) stats.push([labels.level, `${game.level}/${levels.count}`]);
  const gainMs = stepMs - Math.ceil((game.stepMs * pace) / 100);
  if (speedUp) stats.push([labels.speed, formatNumber(1 + Math.ceil(gainMs / speedUp.byMs))]);
  return stats;
}

function createStat(): HTMLElement {
  const stat = document.createElement('div');
  stat.append(document.createElement('dt'), document.createElement('dd'));
  return stat;
}

export function showStats({ stats: list }: Page, round: Round, best: Score | undefined): void {
  const stats = statsOf(round, best);
  if (list.children.length !== stats.length) list.replaceChildren(...stats.map(createStat));
  stats.flat().forEach((text, index) => {
    setText(list.children[index >> 1]?.children[index & 1] as Element, text);
  });
}

export function showScreen(page: Page, screen: Screen, round: Round, isTouch: boolean): void {
  const texts = boardTexts();
  const label = (element: Element, text: string): void => element.setAttribute('aria-label', text);
  page.app.dataset.screen = screen;
  setText(
    page.modeName,
    round.kind === 'race' || round.kind === 'practice'
      ? texts.kinds[round.kind]
      : texts.modeNames[round.mode],
  );
  setText(
    page.hint,
    screen !== 'ready' ? '' : texts[isTouch ? 'byTouch' : 'byKeys'][round.game.tick > 0 ? 'goOn' : 'start'],
  );
  page.rewindButton.hidden = !round.game.rules.forgiving;
  label(page.rewindButton, texts.rewind);
  label(page.canvas, texts.board);
  label(page.menuButton, texts.menu);
  label(page.pauseButton, screen === 'paused' ? texts.resume : texts.pause);
  page.pauseButton.setAttribute('aria-disabled', String(screen !== 'running' && screen !== 'paused'));
  label(page.dpad, texts.dpad);
  for (const button of page.dpad.querySelectorAll('button')) {
    label(button, texts.directions[button.dataset.direction as Direction]);
  }
}

export function showStuck({ hint }: Page, isTouch: boolean): void {
  setText(hint, boardTexts()[isTouch ? 'byTouch' : 'byKeys'].stuck);
}

export function showCountIn({ countIn }: Page, remainingMs: number): void {
  setText(countIn, remainingMs > 0 ? String(Math.ceil((3 * remainingMs) / COUNT_IN_MS)) : '');
}
