import { formatNumber as n } from '../format';
import type { Language } from '../language';

export const modes: Language['modes'] = {
  lines: {
    classic: '边吃边长，小心撞墙。',
    campaign: '六大世界，三十六关。',
    arcade: '打连击、吃道具，冲高分。',
    daily: '每天一局，大家玩的都一样。',
    zen: '撞不死，不用急，随时回退。',
    stages: '连过三小关，步数越少越好。',
    rush: '每吃四个苹果就提一次速。',
    yard: '院子大得望不到边，快去找蛋。',
    wrap: '没有墙，这边出去那边进来。',
    turbo: '大场地，全速跑。',
  },
  best: (best) => `最佳 ${best}`,
  unplayed: '暂无成绩',
  unranked: '不计排名',
  unfinished: '继续',
  streak: (days) => `连续打卡 ${n(days)} 天`,
};

export const options: Language['options'] = {
  open: '经典模式选项',
  board: '场地',
  boards: { small: '小', medium: '中', large: '大' },
  speed: '速度',
  speeds: { slow: '慢速', normal: '正常', fast: '快速', blazing: '飞快' },
  edges: '边界',
  edgeKinds: { kill: '有墙', wrap: '可穿墙' },
  foods: '苹果',
  ownTable: '每种组合都有单独的排行榜。',
  endsTry: (title) => `开始后，没玩完的“${title}”会就此结束。`,
  endsGame: '开新局会结束没玩完的那局经典模式，已得的分数照算。',
  play: '开始',
};

export const twists: Language['twists'] = {
  title: (most) => `花样玩法，最多选 ${n(most)} 个`,
  surprise: '随机来点',
  none: '都不要',
  names: {
    bricks: '砖块',
    portals: '传送门',
    flip: '首尾互换',
    mirror: '镜像',
    flies: '飞苹果',
    poison: '毒蘑菇',
    keys: '钥匙',
    fog: '迷雾',
    mines: '地雷',
    gaps: '空隙',
  },
  lines: {
    bricks: '每吃两个苹果，就多一块砖。',
    portals: '苹果成对出现，吃掉一个，从另一个出来。',
    flip: '每吃一口，头尾对调。',
    mirror: '镜像蛇跟着你动，和你同生共死。',
    flies: '苹果到处飞，碰到东西就反弹。',
    poison: '苹果旁边有毒蘑菇，吃了会变短、扣分。',
    keys: '苹果上了锁，拿到钥匙才能吃。',
    fog: '视野越来越小，只有吃东西才能撑开。',
    mines: '苹果吃完会留下地雷，蛇头躲远点。',
    gaps: '蛇头可以从身上的空隙钻过去。',
  },
};

export const arcade: Language['arcade'] = {
  seconds: (seconds) => `${n(seconds)}秒`,
  names: {
    apple: '苹果',
    melon: '西瓜',
    mint: '薄荷',
    golden: '金星',
    multiplier: '连击倍率',
    slow: '减速',
    ghost: '穿身',
    shield: '护盾',
    magnet: '磁铁',
    double: '双倍得分',
    warning: '砖块预警',
  },
  lines: {
    apple: '10 分。每吃五个升一级，速度变快。',
    melon: '30 分，变长三节。',
    mint: '5 分，缩短两节。',
    golden: '最高 100 分，越晚吃分越少。',
    multiplier: '连着快速吃，得分成倍涨。',
    slow: '一段时间内速度变慢。',
    ghost: '一段时间内可以穿过自己的身体。',
    shield: '抵挡一次碰撞。',
    magnet: '把附近的食物吸到面前。',
    double: '一段时间内得分翻倍。',
    warning: '这里马上会出现砖块。',
  },
};
