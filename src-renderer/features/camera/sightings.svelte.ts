import type { Sighting } from '../../../src-core/camera/sighting';
import { readyToAct } from '../../../src-core/games/skedaddle/actions/offers';
import { bestFightSlot } from '../../../src-core/games/skedaddle/actions/obvious-attack';
import {
  type ChargeOffer,
  Following,
  type OpenGuess,
  type RoofOffer,
} from '../../../src-core/games/skedaddle/following';
import { figureOf } from '../../../src-core/games/skedaddle/state/pieces';
import type { Phrase } from '../../../src-core/geometry/phrase';
import { pickActor } from '../battle/actor.svelte';
import type { BattleControls } from '../battle/battle-controls.svelte';
import { cameraFeed } from './camera-feed.svelte';

interface Shown {
  doubts: OpenGuess[][];
  charge?: ChargeOffer;
  roof: RoofOffer | null;
  objections: Phrase[];
  waitingIds: string[];
}

/** The battle screen's hold on `Following`: it shows what is open, and keeps the players' place in a prompt. */
export class Sightings {
  shown = $state.raw<Shown>({ doubts: [], roof: null, objections: [], waitingIds: [] });
  private readonly following: Following;

  constructor(private readonly controls: BattleControls) {
    this.following = new Following(controls.session);
  }

  see(sighting: Sighting): void {
    this.change((following) => following.see(sighting));
  }

  /** Whatever it does, a shot that was being aimed is still being aimed. */
  change(act: (following: Following) => void): void {
    const { controls, following } = this;
    const { intent, actor, battle } = controls;
    const offered = this.shown.charge;
    act(following);
    const { doubts, charges, roofOffer, objections, waitingIds } = following;
    const [charge] = charges;
    this.shown = { doubts, charge, roof: roofOffer, objections, waitingIds };
    cameraFeed.know(following.table());

    const isOffer = intent?.kind === 'fight' && intent.figureId === offered?.id;
    if (isOffer && charge !== offered) controls.cancel();
    if (controls.session.pending) return;
    const goesOn =
      controls.battle !== battle && actor && readyToAct(controls.battle).some(({ id }) => id === actor.id);
    if (goesOn) pickActor(controls.battle, actor.id);
    if (charge && (charge !== offered || (isOffer && goesOn))) this.beginCharge(charge);
    else if (goesOn && intent && !isOffer && ['shoot', 'fight', 'other', 'mark'].includes(intent.kind))
      controls.begin(intent);
  }

  beginCharge({ id, fight }: ChargeOffer): void {
    const { controls } = this;
    const attackerSlot = bestFightSlot(controls.battle, figureOf(controls.battle, id), fight.targetId);
    controls.chooseActor(id);
    controls.begin({ kind: 'fight', figureId: id, action: 'charge', fight: { ...fight, attackerSlot } });
  }
}
