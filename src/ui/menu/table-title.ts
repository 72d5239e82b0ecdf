import { type Rules, rulesText } from '../../engine/rules';
import { formatDay } from '../../i18n/format';
import { menuTexts } from '../../i18n/menu-texts';
import { boardTexts } from '../../i18n/texts';
import { BOARDS, type ClassicOptions, classicRules, DEFAULT_CLASSIC } from '../../modes/classic';
import { isModeId, MODES } from '../../modes/modes';
import { CHOICES } from '../../storage/settings';

function classicOptionsOf(rules: Rules): ClassicOptions {
  const { board, speed, foods } = DEFAULT_CLASSIC;
  const hasSpeed = (choice: ClassicOptions['speed']): boolean =>
    classicRules({ ...DEFAULT_CLASSIC, speed: choice }).stepMs === rules.stepMs;
  return {
    board: CHOICES.board.find((choice) => BOARDS[choice][0] === rules.width) ?? board,
    speed: CHOICES.speed.find(hasSpeed) ?? speed,
    edges: rules.edges,
    foods: CHOICES.foods.find((choice) => choice === rules.foods) ?? foods,
  };
}

/** The mode's name, and whatever sets these rules apart from its usual ones. */
export function tableTitle(mode: string, rules: Rules): string {
  if (!isModeId(mode)) return mode;
  const { options: labels, scores: texts } = menuTexts();
  const options = mode === 'classic' ? classicOptionsOf(rules) : DEFAULT_CLASSIC;
  const isToday = rulesText(MODES[mode].rules(options, rules.day ?? 0)) === rulesText(rules);
  const parts = [
    boardTexts().modeNames[mode],
    rules.day !== undefined && formatDay(rules.day),
    options.board !== DEFAULT_CLASSIC.board && labels.boards[options.board],
    options.speed !== DEFAULT_CLASSIC.speed && labels.speeds[options.speed],
    options.edges !== DEFAULT_CLASSIC.edges && labels.edgeKinds[options.edges],
    options.foods !== DEFAULT_CLASSIC.foods && texts.foods(options.foods),
    !isToday && texts.otherRules,
  ];
  return parts.filter(Boolean).join(' · ');
}
