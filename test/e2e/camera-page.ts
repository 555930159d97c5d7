import type { Page } from '@playwright/test';
import type { Point } from '../../src-core/geometry/point';
import { dragHandle } from './table-photo';

/** Chromium's switches for a camera that plays a clip. */
export const fakeCamera = (clip: string) => [
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-video-capture=${clip}`,
];

export const cameraSign = (page: Page) => page.getByTestId('camera-sign');

export async function dragCorners(page: Page, corners: readonly Point[]) {
  for (const [index, corner] of corners.entries()) await dragHandle(page, index + 1, corner);
}

/** From the battle screen to the corners, placed but not yet accepted. */
export async function placeCorners(page: Page, corners: readonly Point[]) {
  await page.getByRole('button', { name: 'Camera', exact: true }).click();
  await page.getByRole('button', { name: 'Next: the corners' }).click();
  await dragCorners(page, corners);
}
