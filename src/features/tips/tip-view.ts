import { multiplierOf } from '../../engine/features/arcade/foods';
import { ITEM_KINDS, ITEM_STEPS } from '../../engine/features/arcade/items';
import type { Game, ItemKind } from '../../engine/state';
import { menuTexts } from '../../i18n/texts';
import type { Look } from '../../render/board';
import { ART, type Art, FOOD_ART, ITEM_ART } from '../../render/scenery/art';
import { emblemOf } from '../../ui/emblem-svg';
import { type Page, setText } from '../../ui/page';
import './tips.css';

/** Everything in arcade that has a line of explanation. */
export const TIP_ART = {
  ...FOOD_ART,
  multiplier: ART.multiplier,
  ...ITEM_ART,
  warning: ART.warning,
} satisfies Record<string, Art>;
export type TipId = keyof typeof TIP_ART;

interface TipView {
  showTip(text: string, about?: TipId, look?: Look): void;
  showPowers(game: Game, look: Look): void;
}

function element(tag: string, className: string): HTMLElement {
  return Object.assign(document.createElement(tag), { className });
}

/** Plain DOM like the HUD, since it changes while the game runs. */
export function createTipView({ app, stats }: Page): TipView {
  const tip = app.appendChild(element('p', 'tip'));
  const powers = element('ul', 'powers');
  const chips = new Map<ItemKind | 'combo', HTMLElement>();
  let shownTheme: Look['theme'] | undefined;
  tip.setAttribute('role', 'status');
  stats.parentElement?.append(powers);

  function showChip(kind: ItemKind | 'combo', left: number, most: number, text: string, look: Look): void {
    let chip = chips.get(kind);
    if (left === 0) {
      chip?.remove();
      chips.delete(kind);
      return;
    }
    if (!chip) {
      chip = powers.appendChild(element('li', 'power'));
      chip.title = menuTexts().arcade.names[kind === 'combo' ? 'multiplier' : kind];
      if (kind !== 'combo') chip.append(emblemOf(ITEM_ART[kind], look));
      chip.append(element('span', ''));
      chips.set(kind, chip);
    }
    chip.style.setProperty('--left', `${Math.min(100, (100 * left) / most)}%`);
    setText(chip.lastElementChild as Element, text);
  }

  return {
    showTip(text, about, look) {
      if (tip.textContent === text) return;
      const art = about && TIP_ART[about];
      tip.replaceChildren(...(art && look ? [emblemOf(art, look)] : []), ...(text ? [text] : []));
    },
    showPowers(game, look) {
      const { arcade: texts, viewer } = menuTexts();
      const { gauges, rules, stepMs } = game;
      powers.hidden = !rules.arcade;
      if (shownTheme !== look.theme) {
        powers.replaceChildren();
        chips.clear();
        shownTheme = look.theme;
      }
      const multiplier = multiplierOf(game);
      showChip(
        'combo',
        multiplier > 1 ? (gauges.combo ?? 0) : 0,
        rules.arcade?.comboSteps ?? 1,
        viewer.times(multiplier),
        look,
      );
      for (const kind of ITEM_KINDS) {
        const left = gauges[kind] ?? 0;
        showChip(kind, left, ITEM_STEPS[kind], texts.seconds(Math.ceil((left * stepMs) / 1000)), look);
      }
    },
  };
}
