import { type Deed, type Harm, nameIn } from './deeds';

/** Takes its turn among the wordings, so that the same battle always reads the same. */
export function oneOf(wordings: readonly string[], variety: number): string {
  return wordings[variety % wordings.length] ?? '';
}

function fate({ kind, shocked }: Harm): string {
  if (kind === 'killed') return 'was killed';
  if (kind === 'wounded') return shocked ? 'was wounded and shocked' : 'was wounded';
  return shocked ? 'was shocked but unhurt' : 'came through unhurt';
}

function shotProse({ using }: Deed, harm: Harm, actor: string, target: string, variety: number): string {
  const kills = [
    `${actor} shot ${target} dead with the ${using}.`,
    `${actor} levelled the ${using} and killed ${target}.`,
    `A shot from ${actor}’s ${using} was the end of ${target}.`,
  ];
  const shock = harm.shocked ? ', who was left shocked' : '';
  const wounds = [
    `${actor}’s ${using} drew blood from ${target}${shock}.`,
    `${actor} took aim and wounded ${target}${shock}.`,
  ];
  return oneOf(harm.kind === 'killed' ? kills : wounds, variety);
}

function fightProse(
  { kind, actorId }: Deed,
  harm: Harm,
  actor: string,
  target: string,
  variety: number,
): string {
  const verbs =
    kind === 'charge' ? ['charged', 'rushed', 'went for'] : ['traded blows with', 'grappled with'];
  const start = `${actor} ${oneOf(verbs, variety)} ${target}`;
  if (harm.pieceId === actorId) return `${start}, but came off worse and ${fate(harm)}.`;
  if (harm.kind === 'killed')
    return `${start} and ${oneOf(['struck a killing blow', 'finished the job'], variety)}.`;
  return `${start}, who ${fate(harm)}.`;
}

function blastProse({ step, harms }: Deed): string {
  const fates = harms.map((harm) => `${nameIn(step, harm.pieceId)} ${fate(harm)}`);
  return fates.length > 0 ? `In the blast, ${fates.join('; ')}.` : 'The blast caught nobody.';
}

/** The past tense of a deed, or null for one that needs no sentence of its own. */
export function deedProse(deed: Deed, variety: number): string | null {
  const { step, actorId, targetId, using, harms } = deed;
  const [actor, target, harm] = [nameIn(step, actorId), nameIn(step, targetId), harms[0]];
  const hurt = harms.find(({ kind }) => kind !== 'unhurt');
  switch (deed.kind) {
    case 'shoot':
      return hurt ? shotProse(deed, hurt, actor, target, variety) : null;
    case 'charge':
    case 'scrap':
      return hurt ? fightProse(deed, hurt, actor, target, variety) : null;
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
