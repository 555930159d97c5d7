import { describe, expect, it } from 'vitest';
import { tokensOf, type Toy, toyTable } from './toy-table';

const red: Toy = { id: 'red', x: 2, y: 3, colour: [170, 40, 40] };
const blue: Toy = { id: 'blue', x: 6, y: 3, colour: [40, 70, 160] };
const at = (toy: Toy, x: number, y: number): Toy => ({ ...toy, x, y });
const stray = (shape: Toy['shape'], x: number, y: number, colour = red.colour): Toy => ({
  id: '',
  shape,
  x,
  y,
  colour,
});

const within = (value: number) => expect.toSatisfy((found: number) => Math.abs(found - value) < 0.17);
const placed = ({ id, x, y }: Toy) => ({ id, to: { x: within(x), y: within(y) } });
const nothing = { moved: [], gone: [], laidDown: [], doubts: [] };
const moves = (...toys: Toy[]) => ({ ...nothing, moved: toys.map(placed) });

describe('reading a change', () => {
  it.each<[string, Toy[]]>([
    ['a long move', [at(red, 9, 7)]],
    ['a move that overlaps the old spot', [at(red, 2.5, 3.2)]],
    ['a move into contact, in front of another', [at(red, 6, 4)]],
    ['a move into contact, behind another', [at(red, 6.5, 2.1)]],
    ['two moves that cross', [at(red, 7, 7), at(blue, 2, 7)]],
    ['a swap', [at(red, 6, 3), at(blue, 2, 3)]],
  ])('finds the bases after %s', (_, moved) => {
    const others = [red, blue].filter(({ id }) => moved.every((toy) => toy.id !== id));
    expect(toyTable([red, blue]).show([...moved, ...others])).toEqual(moves(...moved));
  });

  it.each<[string, Partial<Toy>]>([
    ['a flat counter', { shape: 'counter' }],
    ['a tall piece', { tall: 2.8 }],
    ['a pale counter', { shape: 'counter', colour: [205, 182, 140] }],
  ])('learns the height of %s', (_, kind) => {
    const piece = { ...at(red, 2, 4), ...kind };
    expect(toyTable([piece]).show([at(piece, 8, 7)])).toEqual(moves(at(piece, 8, 7)));
  });

  it('does not carry an error in the stated spot from move to move', () => {
    const { show } = toyTable([red], { pieces: tokensOf([at(red, 2.3, 3.3)]) });
    for (const x of [4, 6, 8, 10]) expect(show([at(red, x, 6)])).toEqual(moves(at(red, x, 6)));
  });

  it('reports a captured piece as gone', () => {
    expect(toyTable([red, blue]).show([at(red, 6, 3)])).toEqual({ ...moves(at(red, 6, 3)), gone: ['blue'] });
  });

  it('finds a piece again, and does not take a die of its colour for it', () => {
    const { show } = toyTable([red, blue]);
    expect(show([blue])).toEqual({ ...nothing, gone: ['red'] });
    expect(show([blue, stray('die', 3, 7)])).toBeNull();
    expect(show([blue, at(red, 9, 7)])).toEqual(moves(at(red, 9, 7)));
  });

  it('asks when a piece vanishes as something of its shape arrives in a far brighter light', () => {
    const shaded: Toy = { ...red, shape: 'counter', colour: [70, 16, 16] };
    const lit: Toy = { ...at(shaded, 8, 7), colour: [235, 75, 75] };
    expect(toyTable([shaded, blue]).show([lit, blue])).toEqual({
      ...nothing,
      doubts: [{ guesses: [placed(lit), { id: 'red', to: null }] }],
    });
  });

  it('asks, but thinks the piece gone, when what arrives is of another colour', () => {
    const stranger: Toy = { ...at(red, 8, 7), shape: 'counter', colour: [30, 150, 60] };
    expect(toyTable([{ ...red, shape: 'counter' }]).show([stranger])).toEqual({
      ...nothing,
      doubts: [{ guesses: [{ id: 'red', to: null }, placed(stranger)] }],
    });
  });

  it.each([stray('die', 8, 7, blue.colour), stray('card', 8, 7, blue.colour), stray('shadow', 8, 7)])(
    'does not ask about a $shape that arrives as a piece is taken off',
    (thing) => {
      expect(toyTable([red, blue]).show([blue, thing])).toEqual({ ...nothing, gone: ['red'] });
    },
  );

  it('does not silently take the corner of a card for a piece of its colour', () => {
    const sighting = toyTable([red, blue]).show([blue, stray('card', 8, 7)]);
    expect(sighting?.moved).toEqual([]);
    expect(sighting?.doubts[0].guesses).toContainEqual({ id: 'red', to: null });
  });

  it('sees a figure laid down', () => {
    expect(toyTable([red, blue]).show([{ ...red, shape: 'lying' }, blue])).toEqual({
      ...nothing,
      laidDown: ['red'],
    });
  });

  it.each([stray('die', 2.9, 3), stray('card', 4, 6), stray('shadow', 2.5, 3)])(
    'ignores a $shape that comes and goes',
    (thing) => {
      const { show } = toyTable([red, blue]);
      expect(show([red, blue, thing])).toBeNull();
      expect(show([red, blue])).toBeNull();
    },
  );

  it('follows a move made while dice and a card are put down', () => {
    const toys = [at(red, 5, 7), blue, stray('die', 3, 5), stray('card', 9.5, 6.5)];
    expect(toyTable([red, blue]).show(toys)).toEqual(moves(at(red, 5, 7)));
  });

  it('waits for a piece that was put down under a hand', () => {
    const { show } = toyTable([red, blue]);
    expect(show([at(red, 8, 7), blue, stray('hand', 8, 7)])).toBeNull();
    expect(show([at(red, 8, 7), blue])).toEqual(moves(at(red, 8, 7)));
  });

  it('asks when twins move at once', () => {
    const twin = { ...blue, colour: red.colour };
    const sighting = toyTable([red, twin]).show([at(red, 3.5, 7), at(twin, 5.5, 7)]);
    expect(sighting?.moved).toEqual([]);
    expect(sighting?.doubts[0].guesses).toEqual([placed(at(red, 3.5, 7)), placed(at(red, 5.5, 7))]);
  });

  it('moves a rider with the horse', () => {
    const pieces = [...tokensOf([red]), { ...tokensOf([red])[0], id: 'rider', carriedBy: 'red' }];
    const to = at(red, 8, 7);
    expect(toyTable([red], { pieces }).show([to])).toEqual(moves(to, { ...to, id: 'rider' }));
  });
});

describe('when the battle changes', () => {
  it('neither repeats a move that was undone nor loses the miniature', () => {
    const { reader, show } = toyTable([red, blue]);
    show([at(red, 8, 7), blue]);
    reader.know({ pieces: tokensOf([red, blue]) });
    expect(show([at(red, 8, 7), at(blue, 10, 3)])).toEqual(moves(at(blue, 10, 3)));
    expect(show([at(red, 4, 7), at(blue, 10, 3)])).toEqual(moves(at(red, 4, 7)));
  });

  it('says nothing when the miniature follows its token', () => {
    const { reader, show } = toyTable([red, blue]);
    reader.know({ pieces: tokensOf([at(red, 8, 7), blue]) });
    expect(show([at(red, 8, 7), blue])).toBeNull();
    expect(show([at(red, 4, 7), blue])).toEqual(moves(at(red, 4, 7)));
  });

  it('takes a token that is dragged onto its miniature at its word', () => {
    const { reader, show } = toyTable([red, blue], { pieces: tokensOf([at(red, 10, 8), blue]) });
    reader.know({ pieces: tokensOf([red, blue]) });
    expect(show([at(red, 4, 7), blue])).toEqual(moves(at(red, 4, 7)));
  });

  it('keeps to the answer that a doubt was given', () => {
    const twin = { ...blue, colour: red.colour };
    const { reader, show } = toyTable([red, twin]);
    show([at(red, 5.5, 7), at(twin, 3.5, 7)]);
    reader.know({ pieces: tokensOf([at(red, 5.5, 7), twin]) });
    reader.know({ pieces: tokensOf([at(red, 5.5, 7), at(twin, 3.5, 7)]) });
    expect(show([at(red, 10, 4), at(twin, 3.5, 7)])).toEqual(moves(at(red, 10, 4)));
  });
});
