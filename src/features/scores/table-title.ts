import { type Rules, rulesText } from '../../engine/rules';
import { formatDay, formatPercent } from '../../i18n/format';
import { levelTitle } from '../../i18n/level-title';
import { boardTexts, menuTexts } from '../../i18n/texts';
import { BOARDS, type ClassicOptions, classicRules, DEFAULT_CLASSIC } from '../../modes/classic';
import { isListedMode, modeOf } from '../../modes/modes';
import { paceOf } from '../../modes/pace';
import { rulesFor } from '../../modes/rules-for';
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
  const { options: labels, scores: texts, twists, campaign, editor, pace } = menuTexts();
  if (modeOf(mode).isPlayerMade) return rules.level?.title || editor.untitled;
  if (!isListedMode(mode)) return mode;
  const { hasOptions, hasProgress } = modeOf(mode);
  const level = rules.level?.number ?? 1;
  const options = hasOptions ? classicOptionsOf(rules) : DEFAULT_CLASSIC;
  const chosen = { ...options, ...paceOf(rules), twists: rules.twists?.join(',') ?? '', level };
  const hasCurrentRules = rulesText(rulesFor(mode, chosen, rules.day ?? 0)) === rulesText(rules);
  const parts = [
    boardTexts().modeNames[mode],
    rules.day !== undefined && formatDay(rules.day),
    options.board !== DEFAULT_CLASSIC.board && labels.boards[options.board],
    options.speed !== DEFAULT_CLASSIC.speed && labels.speeds[options.speed],
    options.edges !== DEFAULT_CLASSIC.edges && labels.edgeKinds[options.edges],
    options.foods !== DEFAULT_CLASSIC.foods && texts.foods(options.foods),
    hasProgress && campaign.numbered(level, levelTitle(level)),
    ...(hasOptions ? (rules.twists ?? []) : []).map((id) => twists.names[id]),
    rules.stepwise && pace.stepByStep,
    rules.pace && pace.atSpeed(formatPercent(rules.pace)),
    !hasCurrentRules && texts.otherRules,
  ];
  return parts.filter(Boolean).join(' · ');
}
