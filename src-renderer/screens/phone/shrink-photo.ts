/** About 50 pixels to the inch on a four-foot table, and a second or so of a hall's wifi. */
const LONGEST_SIDE_PIXELS = 2560;
const QUALITY = 0.82;

/** As a JPEG. An `img` stands it upright on any phone, and the canvas leaves behind where it was taken. */
export async function shrinkPhoto(file: Blob): Promise<Uint8Array> {
  const photo = new Image();
  photo.src = URL.createObjectURL(file);
  await photo.decode().finally(() => URL.revokeObjectURL(photo.src));
  const scale = Math.min(1, LONGEST_SIDE_PIXELS / Math.max(photo.width, photo.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(photo.width * scale);
  canvas.height = Math.round(photo.height * scale);
  const context = canvas.getContext('2d');
  if (context) context.imageSmoothingQuality = 'high';
  context?.drawImage(photo, 0, 0, canvas.width, canvas.height);
  const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', QUALITY));
  if (!context || !jpeg) throw new Error('There is no memory left for this photo.');
  return new Uint8Array(await jpeg.arrayBuffer());
}
