import type { Scene } from './scene';

/** Told of each scene that the table shows, at pointer rate. Empty while the table display is closed. */
export const onlookers = new Set<(scene: Scene) => void>();
