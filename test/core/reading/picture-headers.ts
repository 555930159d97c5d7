const word = (value: number) => Buffer.from(Uint32Array.of(value).buffer).reverse();
const box = (name: string, ...parts: Buffer[]) => {
  const body = Buffer.concat(parts);
  return Buffer.concat([word(8 + body.length), Buffer.from(name), body]);
};

/** The boxes that open an iPhone's photo. */
export function heicHeader(brand = 'heic') {
  const size = box('ispe', word(0), word(4032), word(3024));
  return Buffer.concat([
    box('ftyp', Buffer.from(brand), word(0), Buffer.from('mif1heic')),
    box('meta', word(0), box('iprp', box('ipco', size))),
  ]);
}

/** A PNG that gives its size and ends, with no pixels. */
export function pngHeader(width: number, height: number) {
  const opening = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
  const rest = Buffer.from('080200000000000000' + '0000000049454e44ae426082', 'hex');
  return Buffer.concat([opening, word(width), word(height), rest]);
}

/** A JPEG's EXIF segment, whose one entry is the orientation. 6 is "turn a quarter clockwise to view". */
export function exifSegment(orientation: number) {
  const entry = `011200030000000100${orientation.toString(16).padStart(2, '0')}0000`;
  return Buffer.from(`ffe10022457869660000` + `4d4d002a00000008` + `0001${entry}00000000`, 'hex');
}

/** A JPEG that stops after giving its size, 4032 by 3024 as stored. */
export function jpegHeader(orientation: number) {
  const frame = Buffer.from('ffc00011080bd00fc003012200021101031101', 'hex');
  return Buffer.concat([Buffer.from('ffd8', 'hex'), exifSegment(orientation), frame]);
}
