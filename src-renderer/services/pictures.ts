import { checkSize, limits } from '../../src-core/reading/limits';
import { FileError } from '../../src-core/reading/parse-file';
import { app } from './app-state.svelte';
import { toDataUrl } from './data-url';
import { host } from './host';
import { encodePicture } from './picture-encoding';
import type { PictureSource } from './picture-source';

const QUALITY = 0.88;

/** Upright, whichever way the phone was held. */
async function decodePicture(file: Blob): Promise<ImageBitmap> {
  const fileName = file instanceof File ? file.name : 'The picture';
  checkSize(fileName, file.size, limits.pictureBytes);
  const { checkPicture } = await import('../../src-core/reading/picture-file');
  checkPicture(fileName, new Uint8Array(await file.arrayBuffer()));
  return createImageBitmap(file, { imageOrientation: 'from-image' }).catch(() => {
    throw new FileError(
      `${fileName} cannot be read as a picture. Save it as a JPEG, PNG or WebP, and try again.`,
    );
  });
}

/** Stores a copy in the open campaign, scaled down if need be, and returns its name. */
export async function addPicture(file: Blob, longestSidePixels: number): Promise<string> {
  const picture = await decodePicture(file);
  const scale = Math.min(1, longestSidePixels / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('There is no memory left for this picture.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  return storePicture(await encodePicture(context, QUALITY));
}

/** Stores a picture in the open campaign just as it is, and returns its name. */
export async function storePicture(picture: Blob): Promise<string> {
  return host.addPicture({ campaign: app.campaignId, dataUrl: await toDataUrl(picture) });
}

export const campaignPictures: PictureSource = {
  folder: () => app.campaignId,
  read: (name) => host.readPicture({ campaign: app.campaignId, name }),
};
