import { formatNumber as n } from '../format';
import type { Language } from '../language';

export const pause: Language['pause'] = {
  title: '暫停中',
  restart: '重玩',
  leave: '離開',
  otherDay: (date) => `這是 ${date}的題目，按「重玩」換成今天的。`,
  endsRun: '重玩或離開，這一輪就得從頭來過。',
  counts: '就算現在離開，分數也會記錄。',
};

export const result: Language['result'] = {
  over: '遊戲結束',
  newBest: '破紀錄了！',
  won: '恭喜獲勝！',
  boardFull: '你把整個場地都填滿了。',
  allLevels: (steps) => `花了 ${steps}全破。`,
  levelCleared: (level) => `第 ${n(level)} 關過關`,
  levelFailed: (level) => `第 ${n(level)} 關失敗`,
  stepsSoFar: (steps) => `累計 ${steps}。`,
  causes: {
    edge: '你撞到牆壁了。',
    wall: '你撞到磚塊了。',
    self: '你咬到自己了。',
    snake: '你撞到其他蛇了。',
    headOn: '你和其他蛇對撞了。',
    lock: '你撞到鎖頭了。',
    blast: '地雷爆炸了。',
    hazard: '你被圓鋸掃到了。',
    twin: '你的分身撞到了。',
  },
  rank: '名次',
  place: (rank) => `第${n(rank)}名`,
  time: '時間',
  unranked: '因為能事先知道食物在哪，這場不列入排行。',
  name: '暱稱',
  again: '再玩一次',
  nextLevel: '下一關',
  retry: '重新挑戰',
  replay: '重播',
  practise: '練習',
  raceBest: '挑戰最佳',
  raceAgain: '再比一場',
  ghost: '幽靈',
  beatGhost: '你打敗幽靈了！',
  ghostWins: '幽靈獲勝',
  tie: '不分勝負',
};
