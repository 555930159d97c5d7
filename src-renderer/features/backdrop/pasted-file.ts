/** The picture on the clipboard, if there is one. Text is left to paste as usual. */
export function pastedFile({ clipboardData }: ClipboardEvent): File | undefined {
  return [...(clipboardData?.files ?? [])].find(({ type }) => type.startsWith('image/'));
}
