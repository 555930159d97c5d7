import { listed } from '../engine/words';
import { type Deed, type Harm, nameIn } from './deeds';

/** Takes its turn among the wordings, so that the same battle always reads the same. */
function oneOf(wordings: readonly string[], variety: number): string {
  return wordings[variety % wordings.length] ?? '';
}

/** Our own words for an animal get a capital; a player's name is left as typed. */
function opening(name: string): string {
  return name.replace(/^a (?=rattlesnake$|loose horse$)/, 'A ');
}

function fate({ kind, shocked }: Harm): string {
  if (kind === 'killed') return 'was killed';
  if (kind === 'wounded') return shocked ? 'was wounded and shocked' : 'was wounded';
  return shocked ? 'was shocked but unhurt' : 'came through unhurt';
}

export function isMiss({ kind, harms }: Deed): boolean {
  return kind === 'shoot' && harms.length === 0;
}

/** A run of shots that all missed, as one sentence. */
export function missesProse(misses: readonly Deed[], variety: number): string {
  const counts = new Map<string, number>();
  for (const { step, actorId, targetId } of misses) {
    const clause = `${nameIn(step, actorId)} fired at ${nameIn(step, targetId)}`;
    counts.set(clause, (counts.get(clause) ?? 0) + 1);
  }
  const clauses = [...counts].map(
    ([clause, count]) => clause + (['', ' twice'][count - 1] ?? ` ${count} times`),
  );
  const endings =
    misses.length === 1
      ? [' and missed', ', but the shot went wide', ' and hit only dust']
      : [', but nothing found its mark', ', all to no effect', ', without a hit'];
  return `${listed(clauses)}${oneOf(endings, variety)}.`;
}

function shotProse({ using }: Deed, harm: Harm, actor: string, target: string, variety: number): string {
  const wordings = {
    killed: [
      `${actor} shot ${target} dead with the ${using}.`,
      `${actor} levelled the ${using} and killed ${target}.`,
      `A shot from ${actor}’s ${using} was the end of ${target}.`,
    ],
    wounded: [
      `${actor} wounded ${target} with the ${using}${harm.shocked ? `, leaving ${target} shocked` : ''}.`,
      `${actor}’s ${using} drew blood from ${target}${harm.shocked ? ', who was left shocked' : ''}.`,
    ],
    unhurt: [
      `${actor} had ${target} in the sights of the ${using}, but ${target} dodged.`,
      `${opening(target)} ducked a well-aimed shot from ${actor}.`,
    ],
  };
  return oneOf(wordings[harm.kind], variety);
}

function fightProse({ kind, actorId, harms: [harm] }: Deed, actor: string, target: string): string {
  const start = `${actor} ${kind === 'charge' ? 'charged' : 'traded blows with'} ${target}`;
  if (!harm) return `${start}, but neither got the better of it.`;
  if (harm.pieceId === actorId) return `${start}, came off worse, and ${fate(harm)}.`;
  return `${start}, who ${fate(harm)}.`;
}

function blastProse({ step, harms }: Deed): string {
  const fates = harms.map((harm) => `${nameIn(step, harm.pieceId)} ${fate(harm)}`);
  return fates.length > 0 ? `In the blast, ${fates.join('; ')}.` : 'The blast caught nobody.';
}

/** The past tense of a deed, or null for one that a story can do without. */
export function deedProse(deed: Deed, variety: number): string | null {
  const { step, actorId, targetId, using, harms } = deed;
  const [actor, target, harm] = [nameIn(step, actorId), nameIn(step, targetId), harms[0]];
  const now = step.after.figures.find(({ id }) => id === actorId);
  switch (deed.kind) {
    case 'shoot':
      return harm ? shotProse(deed, harm, actor, target, variety) : missesProse([deed], variety);
    case 'charge':
    case 'scrap':
      return fightProse(deed, actor, target);
    case 'throw':
      return `${actor} threw ${using}.`;
    case 'blast':
      return blastProse(deed);
    case 'strike':
      return `A rattlesnake struck at ${target}${harm ? `, who ${fate(harm)}` : ' and missed'}.`;
    case 'break-away':
      return step.after.melees.some((pair) => pair.some((id) => id === actorId))
        ? `${actor} tried to break away, but was held fast.`
        : `${actor} broke away from the brawl.`;
    case 'recover':
      return now?.shocked ? null : `${actor} shook off the shock.`;
    case 'deputize':
      return `${actor} pinned a star on ${target}.`;
    case 'command':
      return `${actor} ${oneOf(['barked out orders', 'took command'], variety)}.`;
    case 'special': {
      const side = step.after.sides.find(({ id }) => id === actorId);
      return `${side?.name} played “${using}”${targetId ? ` on ${target}` : ''}${harm ? `, who ${fate(harm)}` : ''}.`;
    }
    case 'note':
    case 'other':
      return /[\p{L}\p{N}]$/u.test(deed.text) ? `${deed.text}.` : deed.text;
    default:
      return null;
  }
}
