// With their extensions, because the build's configuration imports this file too.
import { blocks } from './blocks.ts';
import { contrast } from './contrast.ts';
import { garden } from './garden.ts';
import { lcd } from './lcd.ts';
import { neon } from './neon.ts';
import { night } from './night.ts';
import type { Theme } from './theme';

const TABLE = { garden, night, lcd, neon, blocks, contrast };

export type ThemeId = keyof typeof TABLE;
export const THEMES: Readonly<Record<ThemeId, Theme>> = TABLE;
export const THEME_IDS = Object.keys(TABLE) as ThemeId[];
