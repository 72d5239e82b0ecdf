import { blocks } from './blocks/blocks';
import { pixels } from './pixels/pixels';
import { smooth } from './smooth/smooth';
import type { Style } from './style';
import type { Theme } from './themes/theme';

export const STYLES: Readonly<Record<Theme['style'], Style>> = { smooth, blocks, pixels };
