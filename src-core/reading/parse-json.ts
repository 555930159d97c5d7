import { limits } from './limits';
import { FileError } from './parse-file';

/** Where the string that opens here closes. */
function endOfString(text: string, opening: number): number {
  for (let at = opening + 1; at < text.length; at++) {
    if (text[at] === '"') return at;
    if (text[at] === '\\') at++;
  }
  return text.length;
}

/** Counts brackets before parsing, because a parsed megabyte of them takes far more than a megabyte. */
function nestsTooDeep(text: string): boolean {
  let depth = 0;
  for (let at = 0; at < text.length && depth <= limits.jsonNesting; at++) {
    const letter = text[at];
    if (letter === '"') at = endOfString(text, at);
    else if (letter === '[' || letter === '{') depth++;
    else if (letter === ']' || letter === '}') depth--;
  }
  return depth > limits.jsonNesting;
}

export function parseJson(fileName: string, text: string): unknown {
  if (text.trim() === '') throw new FileError(`${fileName} is empty.`);
  if (nestsTooDeep(text)) {
    throw new FileError(`${fileName} nests deeper than the limit of ${limits.jsonNesting} levels.`);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new FileError(`${fileName} is not valid JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
}
