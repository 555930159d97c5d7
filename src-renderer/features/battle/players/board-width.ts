/** For a dialog round the seating board, which has two columns of sides or three. */
export function boardWidthRem(sideCount: number): number {
  return sideCount === 3 || sideCount > 4 ? 78 : 56;
}
