import { formatNumber as n } from '../format';
import type { Language } from '../language';

export const modes: Language['modes'] = {
  lines: {
    classic: '越吃越長，別撞到牆。',
    campaign: '六個世界，三十六道關卡。',
    arcade: '靠連擊和道具拚高分。',
    daily: '今天的題目，人人都相同。',
    zen: '不會死、不趕時間，想倒帶就倒帶。',
    stages: '用最少的步數破三個小關。',
    rush: '每四顆蘋果就加速一次。',
    yard: '在一眼看不完的庭院裡找蛋。',
    wrap: '沒有牆壁，從一邊出去就從另一邊回來。',
    turbo: '超大場地，油門踩到底。',
  },
  best: (best) => `最佳 ${best}`,
  unplayed: '尚無紀錄',
  unranked: '不列入排行',
  unfinished: '接著玩',
  streak: (days) => `已連續 ${n(days)} 天`,
};

export const options: Language['options'] = {
  open: '經典模式設定',
  board: '場地',
  boards: { small: '小', medium: '中', large: '大' },
  speed: '速度',
  speeds: { slow: '慢', normal: '一般', fast: '快', blazing: '超快' },
  edges: '邊緣',
  edgeKinds: { kill: '牆壁', wrap: '可穿越' },
  foods: '蘋果',
  ownTable: '不同的搭配各有自己的前十名。',
  endsTry: (title) => `開始後，還沒玩完的「${title}」會就此結束。`,
  endsGame: '開始後，還沒玩完的經典模式會就此結束，分數仍會記錄。',
  play: '開始遊戲',
};

export const twists: Language['twists'] = {
  title: (most) => `特殊規則（最多 ${n(most)} 種）`,
  surprise: '給我驚喜',
  none: '不使用',
  names: {
    bricks: '磚塊',
    portals: '任意門',
    flip: '頭尾對調',
    mirror: '分身',
    flies: '飛天蘋果',
    poison: '毒菇',
    keys: '鑰匙',
    fog: '濃霧',
    mines: '地雷',
    gaps: '縫隙',
  },
  lines: {
    bricks: '每兩顆蘋果會留下一個磚塊。',
    portals: '蘋果兩兩一組，吃下一顆就從另一顆冒出來。',
    flip: '一吃東西，頭就變成尾巴。',
    mirror: '分身會模仿你的動作，一方撞到就一起出局。',
    flies: '蘋果會飛來飛去，撞到東西就彈開。',
    poison: '每顆蘋果旁都有毒菇，誤食會縮短又扣分。',
    keys: '還沒拿到鑰匙前，蘋果是撞不得的鎖頭。',
    fog: '亮光會慢慢縮小，只能靠吃東西維持。',
    mines: '每顆蘋果都會留下地雷，頭別靠太近。',
    gaps: '頭可以從身體的縫隙穿過去。',
  },
};

export const arcade: Language['arcade'] = {
  seconds: (seconds) => `${n(seconds)}秒`,
  names: {
    apple: '蘋果',
    melon: '西瓜',
    mint: '薄荷',
    golden: '金色星星',
    multiplier: '連擊加成',
    slow: '慢動作',
    ghost: '幽靈化',
    shield: '防護罩',
    magnet: '磁鐵',
    double: '分數加倍',
    warning: '磚塊預告',
  },
  lines: {
    apple: '10 分。每五份食物進一關，速度更快。',
    melon: '30 分，身體多三節。',
    mint: '5 分，身體少兩節。',
    golden: '最多 100 分，分數掉得很快。',
    multiplier: '接連快速進食，分數就有加成。',
    slow: '暫時放慢遊戲速度。',
    ghost: '暫時能穿過自己的身體。',
    shield: '可以擋下一次撞擊。',
    magnet: '把附近的食物吸到你的路線上。',
    double: '暫時獲得兩倍分數。',
    warning: '這一格即將變成磚塊。',
  },
};
