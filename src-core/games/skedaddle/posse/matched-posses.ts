import type { Chance } from '../../../engine/chance';
import type { Character } from '../state/character';
import type { RuleSet } from '../state/rule-set';
import { totalCents } from './prices';
import { drawPosse } from './recruiting';

/** How much more the dearer posse may cost, as a share of the cheaper one's price. */
const WIDEST_GAP = 0.1;
/** Under some rules no deal is close enough. */
const MOST_DEALS = 60;

interface Deal {
  lawmen: Character[];
  outlaws: Character[];
  gap: number;
}

function deal(rules: RuleSet, chance: Chance): Deal {
  const size = rules.settings.usualPosseSize.value;
  const lawmen = drawPosse(rules, chance, 'lawman', size);
  const taken = lawmen.map(({ type }) => type);
  const outlaws = drawPosse(rules, chance, 'outlaw', size, taken);
  const [one, other] = [totalCents(rules, lawmen), totalCents(rules, outlaws)];
  return { lawmen, outlaws, gap: Math.abs(one - other) / Math.max(1, Math.min(one, other)) };
}

/** The first deal whose posses are close in price, or failing that the closest. */
export function drawMatchedPosses(rules: RuleSet, chance: Chance): Omit<Deal, 'gap'> {
  let best = deal(rules, chance);
  for (let deals = 1; best.gap > WIDEST_GAP && deals < MOST_DEALS; deals++) {
    const next = deal(rules, chance);
    if (next.gap < best.gap) best = next;
  }
  return best;
}
