import type { Direction } from '../engine/direction';
import { playerOf } from '../engine/state';
import { formatNumber } from '../i18n/format';
import { boardTexts } from '../i18n/texts';
import { COUNT_IN_MS } from '../play/clock';
import type { Round } from '../play/round';
import type { Screen } from '../play/screens';
import type { Score } from '../storage/scores';
import { type Page, setText } from './page';

type Stat = [label: string, value: string];

function statsOf({ game, ranked }: Round, best: Score | undefined): Stat[] {
  const labels = boardTexts().stats;
  const { levels, speedUp, stepMs } = game.rules;
  const { score, body } = playerOf(game);
  const stats: Stat[] = [
    [labels.score, formatNumber(score)],
    levels
      ? [labels.fewestSteps, best ? formatNumber(best.steps) : '–']
      : [labels.best, formatNumber(Math.max(best?.score ?? 0, ranked ? score : 0))],
    [labels.length, formatNumber(body.length)],
  ];
  if (levels) stats.push([labels.level, `${game.level}/${levels.count}`]);
  if (speedUp) stats.push([labels.speed, formatNumber(1 + Math.ceil((stepMs - game.stepMs) / speedUp.byMs))]);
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
  setText(page.modeName, texts.modeNames[round.mode]);
  setText(page.hint, isTouch ? texts.startByTouch : texts.startByKeys);
  label(page.canvas, texts.board);
  label(page.menuButton, texts.menu);
  label(page.pauseButton, screen === 'paused' ? texts.resume : texts.pause);
  page.pauseButton.setAttribute('aria-disabled', String(screen !== 'running' && screen !== 'paused'));
  label(page.dpad, texts.dpad);
  for (const button of page.dpad.querySelectorAll('button')) {
    label(button, texts.directions[button.dataset.direction as Direction]);
  }
}

export function showCountIn({ countIn }: Page, remainingMs: number): void {
  setText(countIn, remainingMs > 0 ? String(Math.ceil((3 * remainingMs) / COUNT_IN_MS)) : '');
}
