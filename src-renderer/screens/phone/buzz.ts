import { RememberedSwitch } from '../../ui/remembered-switch.svelte';

const PATTERN_MILLISECONDS = [90, 60, 90];

/** Safari cannot. */
export const canBuzz = 'vibrate' in navigator;

export const keepsStill = new RememberedSwitch('keeps-still');

export function buzz(): void {
  // Before the first tap, the browser refuses and complains.
  if (canBuzz && !keepsStill.on && navigator.userActivation?.hasBeenActive)
    navigator.vibrate(PATTERN_MILLISECONDS);
}
