import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import type { Point } from '../../src-core/geometry/point';
import { DEFAULT_CAMPAIGN } from '../../src-core/host/host';
import { exifSegment } from '../core/reading/picture-headers';
import { dropFiles } from './drop-files';
import { expect, type Sidewinder } from './harness';

export interface PictureFile {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

export interface TablePhoto {
  file: PictureFile;
  /** In the upright picture's pixels, clockwise from the table's top left. */
  corners: Point[];
}

const PHOTO_TABLE = { widthInches: 48, heightInches: 36 };

export const MARKERS = [
  { colour: [220, 30, 30], x: 10, y: 7 },
  { colour: [30, 60, 220], x: 40, y: 5 },
  { colour: [30, 190, 60], x: 27, y: 31 },
  { colour: [255, 255, 255], x: 4, y: 32 },
];

/** A roof in the photo, to trace. */
export const PHOTO_BUILDING = { left: 20, top: 12, right: 28, bottom: 18 };

/** Photographs a table through a pinhole camera, which shares no arithmetic with the app's straightening. */
export async function takePhoto(page: Page, { sideways = false, width = 1600 } = {}): Promise<TablePhoto> {
  const { bytes, corners } = await page.evaluate(
    async ({ sideways, width, markers, roof }) => {
      const height = width * 0.75;
      const [pan, tilt, distanceInches] = [0.14, 0.75, 70];
      const seen = (x: number, y: number) => {
        const across = (x - 24) * Math.cos(pan) - (y - 18) * Math.sin(pan);
        const toward = (x - 24) * Math.sin(pan) + (y - 18) * Math.cos(pan);
        const scale = (0.95 * width) / (distanceInches - toward * Math.sin(tilt));
        return { x: width / 2 + across * scale, y: height * 0.45 + toward * Math.cos(tilt) * scale };
      };
      const box = (left: number, top: number, right: number, bottom: number) => [
        seen(left, top),
        seen(right, top),
        seen(right, bottom),
        seen(left, bottom),
      ];
      const film = sideways ? new OffscreenCanvas(height, width) : new OffscreenCanvas(width, height);
      const canvas = film.getContext('2d');
      if (sideways) canvas.setTransform(0, -1, 1, 0, 0, width);
      const paint = (colour: string, points: Point[]) => {
        canvas.beginPath();
        for (const { x, y } of points) canvas.lineTo(x, y);
        canvas.fillStyle = colour;
        canvas.fill();
      };
      canvas.fillStyle = '#3a3430';
      canvas.fillRect(0, 0, width, height);
      paint('#b89a66', box(0, 0, 48, 36));
      paint('#6b4a2c', box(roof.left, roof.top, roof.right, roof.bottom));
      for (const { colour, x, y } of markers)
        paint(`rgb(${colour})`, box(x - 0.5, y - 0.5, x + 0.5, y + 0.5));
      const jpeg = await film.convertToBlob({ type: 'image/jpeg', quality: 0.9 });
      return { bytes: await jpeg.bytes(), corners: box(0, 0, 48, 36) };
    },
    { sideways, width, markers: MARKERS, roof: PHOTO_BUILDING },
  );
  const buffer = Buffer.concat([
    bytes.subarray(0, 2),
    ...(sideways ? [exifSegment(6)] : []),
    bytes.subarray(2),
  ]);
  return { file: { name: 'table.jpg', mimeType: 'image/jpeg', buffer }, corners };
}

export function photoDialog(page: Page): Locator {
  return page.getByRole('dialog', { name: 'Photo or map' });
}

/** Drops a file on the middle of the window. */
export function handOver(page: Page, { name, buffer }: PictureFile) {
  return dropFiles(page.locator('body'), { [name]: buffer });
}

/** No clipboard that a test can fill keeps a photo's own bytes, so this one event is made by hand. */
export async function pastePhoto(page: Page, file: PictureFile) {
  await page.evaluate(
    ({ name, type, bytes }) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([bytes], name, { type }));
      document.body.dispatchEvent(
        new ClipboardEvent('paste', { bubbles: true, cancelable: true, clipboardData }),
      );
    },
    { name: file.name, type: file.mimeType, bytes: new Uint8Array(file.buffer) },
  );
}

/** Drags a handle, counted from 1, to the whole screen pixel nearest to a pixel of the picture. */
export async function dragHandle(page: Page, handle: number, to: Point) {
  const button = page.getByRole('button', { name: `Handle ${handle},` });
  await button.hover();
  const from = await button.boundingBox();
  const target = await page.getByTestId('picture').evaluate((picture, { x, y }) => {
    const { left, top, width } = picture.getBoundingClientRect();
    const scale = width / Number(picture.dataset.width);
    return { x: Math.round(left + x * scale), y: Math.round(top + y * scale) };
  }, to);
  await page.mouse.move(from.x + from.width / 2, from.y + from.height / 2);
  await page.mouse.down();
  await page.mouse.move(target.x, target.y, { steps: 2 });
  await page.mouse.up();
}

export async function typeLength(page: Page, label: string, length: number) {
  const field = photoDialog(page).getByLabel(label);
  await field.fill(String(length));
  await field.press('Tab');
}

export async function calibrate(page: Page, corners: Point[], size = PHOTO_TABLE) {
  for (const [index, corner] of corners.entries()) await dragHandle(page, index + 1, corner);
  await typeLength(page, 'Top edge', size.widthInches);
  await typeLength(page, 'Side edge', size.heightInches);
}

export async function layIt(page: Page) {
  await page.getByRole('button', { name: 'Lay it on the table' }).click();
  await expect(photoDialog(page)).toBeHidden({ timeout: 30_000 });
}

/** From the battle screen to a calibrated table. Before the first card, this also clears the drawn terrain. */
export async function layPhoto(page: Page, photo?: TablePhoto) {
  const { file, corners } = photo ?? (await takePhoto(page));
  await handOver(page, file);
  await calibrate(page, corners);
  await layIt(page);
}

/** Where the middle of each colour lies in the stored backdrop, in inches. */
export async function findMarkers(sidewinder: Sidewinder, markers = MARKERS): Promise<Point[]> {
  const { backdrop } = (await sidewinder.savedState()).table;
  const stored = readFileSync(join(sidewinder.library, DEFAULT_CAMPAIGN, 'images', backdrop.picture));
  return sidewinder.page.evaluate(
    async ({ bytes, backdrop, markers }) => {
      const picture = await createImageBitmap(new Blob([bytes]));
      const { width, height } = picture;
      const canvas = new OffscreenCanvas(width, height).getContext('2d');
      canvas.drawImage(picture, 0, 0);
      const { data } = canvas.getImageData(0, 0, width, height);
      return markers.map(({ colour: [red, green, blue] }) => {
        const sum = { x: 0, y: 0, count: 0 };
        for (let pixel = 0, at = 0; at < data.length; pixel++, at += 4) {
          if (Math.abs(data[at] - red) + Math.abs(data[at + 1] - green) + Math.abs(data[at + 2] - blue) > 80)
            continue;
          sum.x += (pixel % width) + 0.5;
          sum.y += Math.floor(pixel / width) + 0.5;
          sum.count++;
        }
        return {
          x: (sum.x / sum.count / width) * backdrop.widthInches,
          y: (sum.y / sum.count / height) * backdrop.heightInches,
        };
      });
    },
    { bytes: new Uint8Array(stored), backdrop, markers },
  );
}
