import { describe, expect, it } from 'vitest';
import { boundTo, keyOf, type KeyPress } from '../../../src-renderer/ui/key-reader';

function press(key: string, code: string, ...held: ('shift' | 'ctrl' | 'meta' | 'alt')[]): KeyPress {
  return {
    key,
    code,
    shiftKey: held.includes('shift'),
    ctrlKey: held.includes('ctrl'),
    metaKey: held.includes('meta'),
    altKey: held.includes('alt'),
  };
}

const SHORTCUTS = ['S', 'Shift+S', 'A', 'Q', 'Z', '1', '.', ',', '/', '?', '-', '+', 'Space', 'ArrowUp'];
const CHORDS = ['Shift+ArrowUp', 'Alt+ArrowUp', '$mod+Z', '$mod+Shift+Z'];
const bindings = Object.fromEntries([...SHORTCUTS, ...CHORDS].map((name) => [name, name]));

describe('the digit row', () => {
  it.each([
    ['US', '1234567890'],
    ['French', `&é"'(-è_çà`],
    ['Belgian', `&é"'(§è!çà`],
    ['Czech', '+ěščřžýáíé'],
  ])('gives digits without Shift: %s', (_layout, row) => {
    const read = [...row].map((key, index) => keyOf(press(key, `Digit${(index + 1) % 10}`)));
    expect(read.join('')).toBe('1234567890');
  });

  it('keeps what Shift types there', () => {
    expect(keyOf(press('1', 'Digit1', 'shift'))).toBe('1');
    expect(keyOf(press('!', 'Digit1', 'shift'))).toBe('!');
  });

  it('is a digit before it is a minus', () => {
    expect(boundTo({ '-': 'zoom', 6: 'seat' }, press('-', 'Digit6'))).toBe('seat');
  });
});

describe('a shortcut', () => {
  it.each<[string, KeyPress, string | undefined]>([
    ['US S', press('s', 'KeyS'), 'S'],
    ['US S with Caps Lock', press('S', 'KeyS'), 'S'],
    ['US Shift+S', press('S', 'KeyS', 'shift'), 'Shift+S'],
    ['US ?', press('?', 'Slash', 'shift'), '?'],
    ['US +', press('+', 'Equal', 'shift'), '+'],
    ['US >', press('>', 'Period', 'shift'), undefined],
    ['US Ctrl+S', press('s', 'KeyS', 'ctrl'), undefined],
    ['Space', press(' ', 'Space'), 'Space'],
    ['Shift+Space', press(' ', 'Space', 'shift'), undefined],
    ['the number pad', press('1', 'Numpad1'), '1'],
    ['the number pad without Num Lock', press('ArrowUp', 'Numpad8'), 'ArrowUp'],
    ['Shift and an arrow', press('ArrowUp', 'ArrowUp', 'shift'), 'Shift+ArrowUp'],
    ['Alt and an arrow', press('ArrowUp', 'ArrowUp', 'alt'), 'Alt+ArrowUp'],
    ['a Mac’s redo', press('z', 'KeyZ', 'meta', 'shift'), '$mod+Shift+Z'],
    ['AZERTY A', press('a', 'KeyQ'), 'A'],
    ['AZERTY undo', press('z', 'KeyW', 'ctrl'), '$mod+Z'],
    ['AZERTY 1', press('&', 'Digit1'), '1'],
    ['AZERTY 1 with Shift', press('1', 'Digit1', 'shift'), '1'],
    ['AZERTY .', press('.', 'Comma', 'shift'), '.'],
    ['AZERTY ,', press(',', 'KeyM'), ','],
    ['AZERTY ?', press('?', 'KeyM', 'shift'), '?'],
    ['AZERTY /', press('/', 'Period', 'shift'), '/'],
    ['AZERTY -', press('-', 'Digit6'), '-'],
    ['German Z', press('z', 'KeyY'), 'Z'],
    ['German /', press('/', 'Digit7', 'shift'), '/'],
    ['Dvorak S', press('s', 'Semicolon'), 'S'],
    ['Russian S', press('ы', 'KeyS'), 'S'],
    ['Russian Shift+S', press('Ы', 'KeyS', 'shift'), 'Shift+S'],
    ['Russian undo', press('я', 'KeyZ', 'ctrl'), '$mod+Z'],
    ['Russian .', press('.', 'Slash'), '.'],
    ['Russian ю, on the key marked .', press('ю', 'Period'), '.'],
    ['Russian б, on the key marked ,', press('б', 'Comma'), ','],
    ['Russian ?', press('?', 'Digit7', 'shift'), '?'],
    ['Greek S', press('σ', 'KeyS'), 'S'],
  ])('is read from %s', (_name, pressed, shortcut) => {
    expect(boundTo(bindings, pressed)).toBe(shortcut);
  });
});
