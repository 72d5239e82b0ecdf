import type { Needs } from '../services';

export function leaveMatch({ launcher, navigation }: Needs<'launcher' | 'navigation'>): void {
  launcher.playMatch(undefined);
  navigation.openMenu('modes');
}
