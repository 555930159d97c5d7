import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { detect } from 'jschardet';

/** What spreadsheets and editors save. A short file holds too little to tell more code pages apart. */
const detectEncodings = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

export function likeliestEncoding(bytes: Uint8Array): string | undefined {
  return detect(bytes, { detectEncodings }).encoding?.replace('16-', '16');
}

export function decodeText(bytes: Uint8Array, encoding = likeliestEncoding(bytes)): string {
  return legacyHookDecode(bytes, encoding);
}
