import { scene, type SceneOptions } from '../../games/skedaddle/scene';

/** Two turns in nine steps: a move and a miss, a miss in return, then a killing shot that ends it. */
export function gunfight(options: SceneOptions = {}, outlaw = 'Thug') {
  const armed = {
    weapons: ['Sixgun'],
    traits: [],
    stats: { marksmanship: 8, scrap: 8, agility: 8, guts: 8 },
  };
  return scene(
    { Deputy: { at: [10, 10], ...armed } },
    { [outlaw]: { at: [22, 10], type: 'Thug', ...armed } },
    options,
  )
    .draw('Deputy')
    .act('Deputy', { type: 'move', waypoints: options.mapped === false ? [] : [{ x: 14, y: 10 }] })
    .act('Deputy', { type: 'shoot', slot: 0, target: outlaw }, [1, 1])
    .draw(outlaw)
    .act(outlaw, { type: 'shoot', slot: 0, target: 'Deputy' }, [1, 1])
    .play({ type: 'pin-ruler', from: { x: 1, y: 1 }, to: { x: 5, y: 1 } })
    .play({ type: 'end-turn' })
    .draw('Deputy')
    .act('Deputy', { type: 'shoot', slot: 0, target: outlaw }, [8, 8, 1, 1]);
}
