/** On screen, each section is a sheet of paper of its own. */
export const SECTION_CSS = `
section + section { break-before: page; }
@media screen {
  body { min-height: 0; padding: 0; background: none; }
  section { margin-bottom: 12pt; background: #fff; }
  section.cards { content-visibility: auto; }
  section:not(.cards) { min-height: var(--paper-height); padding: var(--margin); }
}`;
