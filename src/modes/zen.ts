import type { Rules } from '../engine/rules';
import { classicRules, DEFAULT_CLASSIC } from './classic';

export const ZEN: Rules = { ...classicRules({ ...DEFAULT_CLASSIC, foods: 3 }), stepMs: 170, forgiving: true };
