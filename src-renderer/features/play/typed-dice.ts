/** Faces typed so far, and a digit that may yet be the tens of the next face. */
export interface TypedDice {
  faces: readonly number[];
  tens: number | null;
  /** The last key was a face that this die lacks: a sign that the wrong die was rolled. */
  stray?: number;
}

export const NO_DICE: TypedDice = { faces: [], tens: null };

/** Takes a waiting digit as a face by itself. */
export function settle(typed: TypedDice): TypedDice {
  return typed.tens === null ? typed : { faces: [...typed.faces, typed.tens], tens: null };
}

export function withFace(typed: TypedDice, face: number): TypedDice {
  return { faces: [...typed.faces, face], tens: null };
}

/** A digit is a face at once unless it could begin a longer one. A lone 0 is ten, as on a real D10. */
export function withDigit(typed: TypedDice, digit: number, sides: number): TypedDice {
  if (typed.tens !== null) {
    const face = typed.tens * 10 + digit;
    return face <= sides ? withFace(typed, face) : withDigit(settle(typed), digit, sides);
  }
  const face = digit === 0 ? 10 : digit;
  if (face > sides) return { ...typed, stray: face };
  return face * 10 <= sides ? { faces: typed.faces, tens: face } : withFace(typed, face);
}

export function withoutLast({ faces, tens }: TypedDice): TypedDice {
  return { faces: tens === null ? faces.slice(0, -1) : faces, tens: null };
}
