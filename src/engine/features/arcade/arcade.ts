import type { Feature } from '../feature';
import { foods } from './foods';
import { items } from './items';
import { obstacles } from './obstacles';
import { ghost, magnet, shield } from './powers';

export const ARCADE: Feature[] = [items, ghost, shield, foods, magnet, obstacles];
