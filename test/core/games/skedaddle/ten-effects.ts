import type { Effect } from '../../../../src-core/games/skedaddle/state/effect';

/** An effect, with the parts that a file may leave out. */
export function effect(parts: Pick<Effect, 'when' | 'do'> & Partial<Effect>): Effect {
  return { whose: 'self', if: [], who: { kind: 'holder' }, until: 'now', ...parts };
}

/** Ten ordinary cards, one of each sort that the grammar must be able to say. */
export const TEN_EFFECTS = {
  /** When this character is hit, reroll one Agility die. */
  nimble: effect({
    when: 'is-hit',
    do: [{ kind: 'reroll', stat: 'agility', dice: 'one' }],
    until: 'next-test',
  }),
  /** +1 Marksmanship if it has not moved this activation. */
  steady: effect({
    when: 'always',
    if: [{ kind: 'is', of: 'holder', state: 'moved', not: true }],
    do: [{ kind: 'modifier', stat: 'marksmanship', amount: 1 }],
  }),
  /** Friends within 6" have +1 Guts. */
  inspiring: effect({
    when: 'always',
    who: { kind: 'all', side: 'friend', within: { inches: 6, of: 'holder' } },
    do: [{ kind: 'modifier', stat: 'guts', amount: 1 }],
  }),
  /** One more die with a sixgun. */
  fanning: effect({
    when: 'always',
    if: [{ kind: 'weapon', name: 'Sixgun' }],
    do: [{ kind: 'extra-dice', stat: 'marksmanship', amount: 1 }],
  }),
  /** Play when an enemy ends a move within 6" and in sight: a free shot at him. */
  ambush: effect({
    when: 'move-ends',
    whose: 'enemy',
    if: [
      { kind: 'within', of: 'target', inches: 6, to: 'subject' },
      { kind: 'in-sight', of: 'target', to: 'subject' },
    ],
    who: { kind: 'chosen', side: 'friend' },
    do: [{ kind: 'shoot-at', at: 'subject' }],
  }),
  /** All friends within 4" have +1 Guts until the turn ends. */
  standTogether: effect({
    when: 'played',
    who: { kind: 'all', side: 'friend', within: { inches: 4, of: 'chosen' } },
    do: [{ kind: 'modifier', stat: 'guts', amount: 1 }],
    until: 'turn-ends',
  }),
  /** Play when an enemy shoots: he is at -2. */
  sunInHisEyes: effect({
    when: 'shoots',
    whose: 'enemy',
    who: { kind: 'subject' },
    do: [{ kind: 'modifier', stat: 'marksmanship', amount: -2 }],
    until: 'next-test',
  }),
  /** Play when a friend is hit: cancel one hit. */
  pocketBible: effect({
    when: 'is-hit',
    whose: 'friend',
    who: { kind: 'subject' },
    do: [{ kind: 'cancel-hits', hits: 1 }],
  }),
  /** Once a battle, ignore a killing wound on a 5 or more. */
  hardToKill: effect({
    when: 'would-be-killed',
    if: [{ kind: 'die-rolls', sides: 6, atLeast: 5 }],
    do: [{ kind: 'ignore-wound' }],
    limit: 'once-a-battle',
  }),
  /** This gun jams when all its dice show 1. */
  rusty: effect({
    when: 'has-rolled',
    if: [{ kind: 'dice-show', dice: 'all', face: 1 }],
    do: [{ kind: 'jam' }],
  }),
};
