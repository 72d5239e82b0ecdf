import { formatNumber as n } from '../format';
import type { Language } from '../languages';

export const together: Language['menus']['together'] = {
  lines: { versus: '一台设备，两到四条蛇，和朋友或电脑对战。', online: '开个房间，最多八人联机。' },
  firstTo: (wins) => `先赢 ${n(wins)} 局获胜`,
  rules: '活到最后的蛇赢下一局。迎头相撞时，长的活下来。30 秒后开始缩圈。',
  snakes: '蛇的数量',
  snake: (number) => `${n(number)} 号蛇`,
  person: '真人',
  you: '你',
  player: (number) => `玩家 ${n(number)}`,
  bot: (level) => `${level}电脑`,
  byKeys: (keys, pad) => `${keys}，或 ${n(pad)} 号手柄`,
  halves: { upright: ['在上半屏滑动', '在下半屏滑动'], sideways: ['在左半屏滑动', '在右半屏滑动'] },
  scoreboard: '比分',
  wins: (wins) => `赢了 ${n(wins)} 局`,
  out: '已淘汰',
  away: '托管中',
  round: (number) => `第 ${n(number)} 局`,
  takesRound: (name) => `${name}拿下本局`,
  youTakeRound: '你拿下本局',
  takesMatch: (name) => `${name}获胜！`,
  youTakeMatch: '你获胜了！',
  draw: '平局',
  nextRound: '下一局',
  rematch: '再来一场',
  players: '调整玩家',
};
