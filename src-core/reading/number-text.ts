/** To the 15 digits that a spreadsheet shows, so that a sum of 70.49999999999999 is 70.5. */
export function numberText(value: number): string {
  return String(Number(value.toPrecision(15)));
}
