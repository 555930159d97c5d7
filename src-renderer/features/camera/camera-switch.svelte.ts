import type { GameRef } from '../../../src-core/formats/game-ref';
import { preference, rememberPreference } from '../../ui/preferences';

const LEFT_ON = 'camera-battle';

function wordFor({ campaign, id }: GameRef): string {
  return encodeURIComponent(`${campaign}/${id}`);
}

/** Which battle has the camera on. A new launch only offers it again, so that it never starts unasked. */
class CameraSwitch {
  isSettingUp = $state(false);
  private leftOn = $state(preference(LEFT_ON));
  private wasAsked = $state(false);

  stateFor(battle: GameRef): 'off' | 'paused' | 'on' {
    if (this.leftOn !== wordFor(battle)) return 'off';
    return this.wasAsked ? 'on' : 'paused';
  }

  /** Call it from a click or a key. */
  async turnOn(battle: GameRef, { setsUp }: { setsUp: boolean }): Promise<void> {
    await window.desktop?.allowCamera();
    rememberPreference(LEFT_ON, (this.leftOn = wordFor(battle)));
    this.wasAsked = true;
    this.isSettingUp = setsUp;
  }

  turnOff(): void {
    rememberPreference(LEFT_ON, (this.leftOn = ''));
    this.isSettingUp = false;
  }
}

export const cameraSwitch = new CameraSwitch();
