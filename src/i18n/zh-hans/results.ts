import { formatNumber as n } from '../format';
import type { Language } from '../language';

export const pause: Language['pause'] = {
  title: '已暂停',
  restart: '重来',
  leave: '退出',
  otherDay: (date) => `这是 ${date}的挑战，点“重来”玩今天的。`,
  endsRun: '重来或退出，整轮都会作废。',
  counts: '中途退出，分数也照算。',
};

export const result: Language['result'] = {
  over: '游戏结束',
  newBest: '新纪录！',
  won: '你赢了！',
  boardFull: '整个场地都被你占满了。',
  allLevels: (steps) => `全部通关，共用 ${steps}。`,
  levelCleared: (level) => `第 ${n(level)} 关通过`,
  levelFailed: (level) => `倒在第 ${n(level)} 关`,
  stepsSoFar: (steps) => `目前用了 ${steps}。`,
  causes: {
    edge: '撞墙了。',
    wall: '撞到砖块了。',
    self: '咬到自己了。',
    snake: '撞上别的蛇了。',
    headOn: '和别的蛇迎头撞上了。',
    lock: '撞到锁了。',
    blast: '被地雷炸到了。',
    hazard: '碰到电锯了。',
    twin: '你的镜像撞了。',
  },
  rank: '排名',
  place: (rank) => `第${n(rank)}名`,
  time: '用时',
  unranked: '食物位置可以提前知道，本局不计排名。',
  name: '昵称',
  again: '再来一局',
  nextLevel: '下一关',
  retry: '再试一次',
  replay: '回放',
  practise: '练习',
  raceBest: '挑战纪录',
  raceAgain: '再比一次',
  ghost: '影子',
  beatGhost: '你赢了影子！',
  ghostWins: '影子赢了',
  tie: '打成平手',
};
