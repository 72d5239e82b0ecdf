import type { Language } from '../languages';

export const controls: Language['menus']['controls'] = {
  title: '操作',
};
