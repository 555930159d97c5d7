import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** Makes an element take a dropped file. The innermost such element that wants it gets it. */
export function fileDrop(
  onfile: (first: File, all: File[]) => void,
  wants: (first: File) => boolean = () => true,
): Attachment<HTMLElement> {
  return (element) => {
    const claim = (event: DragEvent, isOver: boolean): boolean => {
      const isMine = !event.defaultPrevented && event.dataTransfer?.types.includes('Files') === true;
      element.toggleAttribute('data-file-over', isMine && isOver);
      if (isMine) event.preventDefault();
      return isMine;
    };
    const unbinders = [
      on(element, 'dragover', (event) => claim(event, true)),
      on(element, 'dragleave', () => element.removeAttribute('data-file-over')),
      on(element, 'drop', (event) => {
        const files = [...(event.dataTransfer?.files ?? [])];
        if (files[0] && !wants(files[0])) return element.removeAttribute('data-file-over');
        if (claim(event, false) && files[0]) onfile(files[0], files);
      }),
    ];
    return () => unbinders.forEach((unbind) => unbind());
  };
}
