import { formatNumber as n } from '../format';
import type { Language } from '../languages';

export const together: Language['menus']['together'] = {
  lines: { versus: '兩到四條蛇同機較量，找朋友或電腦都行。', online: '不管人在哪，一個房間最多八條蛇。' },
  firstTo: (wins) => `搶 ${n(wins)} 勝`,
  rules: '撐到最後的蛇贏得該回合。對撞時，比較長的存活。30 秒後牆壁會往內逼近。',
  snakes: '幾條蛇',
  snake: (number) => `第 ${n(number)} 條蛇`,
  person: '玩家',
  you: '你',
  player: (number) => `${n(number)} 號玩家`,
  bot: (level) => `${level}電腦`,
  byKeys: (keys, pad) => `${keys}，或第 ${n(pad)} 支手把`,
  halves: { upright: ['滑螢幕上半部', '滑螢幕下半部'], sideways: ['滑螢幕左半部', '滑螢幕右半部'] },
  scoreboard: '計分板',
  wins: (wins) => `${n(wins)} 勝`,
  out: '出局',
  away: '暫離',
  round: (number) => `第 ${n(number)} 回合`,
  takesRound: (name) => `${name}贏得這回合`,
  youTakeRound: '你贏得這回合',
  takesMatch: (name) => `${name}是冠軍！`,
  youTakeMatch: '你是冠軍！',
  draw: '這回合平手',
  nextRound: '下一回合',
  rematch: '再戰一場',
  players: '更換玩家',
};
