/** Stands for any part of the table that a picture missed. */
export const BARE_GROUND = '#dcc493';

const LARGEST_PNG_BYTES = 1_000_000;

/**
 * As WebP. Safari cannot write that, and gives a PNG instead, which for a photo is many times larger. So there a large
 * picture becomes a JPEG, and a small one, such as a portrait, keeps its transparency.
 */
export async function encodePicture(
  drawn: OffscreenCanvasRenderingContext2D,
  quality: number,
): Promise<Blob> {
  const { canvas } = drawn;
  const encoded = await canvas.convertToBlob({ type: 'image/webp', quality });
  if (encoded.type === 'image/webp' || encoded.size <= LARGEST_PNG_BYTES) return encoded;
  // What is transparent would turn black.
  drawn.globalCompositeOperation = 'destination-over';
  drawn.fillStyle = BARE_GROUND;
  drawn.fillRect(0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/jpeg', quality });
}
