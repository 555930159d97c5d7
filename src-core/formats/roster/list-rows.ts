import { STATS } from '../../games/skedaddle/state/character';
import type { RuleSet } from '../../games/skedaddle/state/rule-set';
import { quoted } from '../../reading/cells';
import { looksLikeTitle, namesSection, soundsLikeWarband, sumAside, typeNamed, undecorated } from './asides';
import type { ListLine } from './blocks';
import type { RosterField, RosterRow, RosterRows } from './columns';
import { type Piece, piecesOf } from './list-pieces';
import { mayRepeat } from './meanings';
import { putCell } from './sheet-rows';

/** A line that starts a row, with the lines that go on about it. */
interface Item extends ListLine {
  pieces: Piece[];
  hasIndentedCharacters?: boolean;
}

const LONGEST_LINE = 1000;
const MOST_WORDS_IN_NAME = 7;

const holds = ({ pieces }: Item, ...kinds: Piece['kind'][]): boolean =>
  pieces.some(({ kind }) => kind && kinds.includes(kind));
const isDescribed = (item: Item): boolean => holds(item, 'type', 'weapons', 'traits', 'die', ...STATS);

function itemsOf(lines: ListLine[], rules: RuleSet): Item[] {
  const items: Item[] = [];
  for (const line of lines) {
    const pieces = line.text.length > LONGEST_LINE ? [] : piecesOf(undecorated(line.text), rules);
    const [item, last] = [{ ...line, pieces }, items.at(-1)];
    const lead = pieces[0]?.kind;
    const isInset =
      last !== undefined && (line.indent > last.indent || (line.isBulleted && !last.isBulleted));
    const isLabelled = pieces[0]?.joint.includes(':') === true;
    const isDetail =
      lead !== undefined && !['type', 'side', 'quantity', 'number'].includes(lead) && !holds(item, 'type');
    const isUnder =
      isInset &&
      !line.followsGap &&
      (holds(last, 'type')
        ? !holds(item, 'type')
        : lead === 'type' && !looksLikeTitle(rules, last.text) && !holds(last, 'side'));
    const isFurtherLabel =
      !line.followsGap &&
      pieces[1]?.joint === ':' &&
      !isDescribed(item) &&
      last?.pieces.some(({ joint }) => joint === '\n');
    const isLabelAlone = pieces.length === 0 && line.text.endsWith(':');
    if (
      last &&
      !sumAside('', line.text, []) &&
      (isLabelled || isFurtherLabel || isLabelAlone || isUnder || (isDetail && (isInset || !line.followsGap)))
    ) {
      last.pieces.push(...pieces.map((piece, at) => (at === 0 ? { ...piece, joint: '\n' } : piece)));
      continue;
    }
    if (last && isInset) last.hasIndentedCharacters = true;
    items.push(item);
  }
  return items;
}

/** An unknown word takes after its neighbours in a list of weapons or traits. */
function gearBeside(pieces: Piece[], at: number): RosterField | undefined {
  const inList = (piece?: Piece): boolean => piece !== undefined && /^[,;]\s*$/.test(piece.joint);
  const neighbours = [inList(pieces[at]) && pieces[at - 1], inList(pieces[at + 1]) && pieces[at + 1]];
  return (['weapons', 'traits'] as const).find((gear) =>
    neighbours.some((piece) => piece && piece.kind === gear),
  );
}

/** The name, which may bring a count with it: "3x Thug", "3 Thugs", "Thug x3". */
function readLead(row: RosterRow, text: string, rules: RuleSet): void {
  const match =
    /^(?<count>\d{1,3}) ?[x×] (?<name>.+)$/i.exec(text) ??
    /^(?<name>.+) [x×] ?(?<count>\d{1,3})$/i.exec(text);
  const [, bareCount, bareName = ''] = /^(\d{1,3}) (.+)$/.exec(text) ?? [];
  const { count, name = text } =
    match?.groups ?? (typeNamed(rules, bareName) ? { count: bareCount, name: bareName } : {});
  const type = count ? typeNamed(rules, name) : undefined;
  putCell(row, 'name', type ?? name);
  if (count) putCell(row, 'quantity', count);
  if (type) putCell(row, 'type', type);
}

function readCharacterLine(row: RosterRow, item: Item, rules: RuleSet): void {
  const pieces = item.pieces.map((piece) => ({ ...piece }));
  if (pieces.every(({ kind, joint }) => !kind && /^[,()\s]*$/.test(joint)))
    return readLead(row, undecorated(item.text), rules);
  const count = (kind: Piece['kind']): number => pieces.filter((piece) => piece.kind === kind).length;
  const [first, second] = pieces;
  // "Shootist: Doc Hollis" gives the type first, and "Leader: Doc Hollis" the rank.
  const isTypeFirst = first?.kind === 'type' && count('type') === 1;
  const isRankFirst = first !== undefined && namesSection(rules, first.text) && second?.joint === ':';
  const isTurned = (isTypeFirst || isRankFirst) && second && !second.kind && !/[\n,]/.test(second.joint);
  const [lead] = pieces.splice(isTurned || first?.kind === 'quantity' || first?.kind === 'number' ? 1 : 0, 1);
  if (lead?.kind === 'type' && count('type') === 0) putCell(row, 'type', lead.text);
  readLead(row, lead?.text ?? item.text, rules);

  const stats = count('die') === STATS.length ? [...STATS] : [];
  const isCost = count('number') === 1 && count('cost') === 0 && first?.kind !== 'number';
  for (const [at, piece] of pieces.entries()) {
    const { text, kind, joint } = piece;
    const mayBeType = at === 0 && joint !== '\n' && count('type') === 0 && !row.cells.type;
    if (!kind) piece.kind = mayBeType ? 'type' : gearBeside(pieces, at);
    const field =
      piece.kind === 'die' ? stats.shift() : piece.kind === 'number' ? isCost && 'cost' : piece.kind;
    if (field && (mayRepeat(field) || !row.cells[field])) {
      putCell(row, field, field === 'cost' ? text.replace(/\s?(?:pts?\.?|points?)$/i, '') : text);
    } else {
      putCell(row, 'notes', text);
      (row.remarks ??= []).push(`${row.place}: ${quoted(text)} is not understood, and is kept as a note.`);
    }
  }
}

/** "The Vultures (Outlaws) - $150" gives a name, a side and a budget. */
function asTitle(
  { cells }: RosterRow,
  items: Item[],
  at: number,
  rules: RuleSet,
): Partial<RosterRow> | undefined {
  const [item, next] = [items[at], items[at + 1]];
  if (!item || !next || !cells.name || isDescribed(item) || cells.quantity) return undefined;
  const name = cells.name.text;
  if (namesSection(rules, name)) return { aside: 'a section title' };
  const isMarked = looksLikeTitle(rules, item.text) || item.hasIndentedCharacters === true;
  const namesPosse = /^(?:outlaws|lawmen|neutrals)$/i.test(cells.side?.text ?? '');
  const isTyped = holds(next, 'type');
  const isAboveGap = next.followsGap && (isTyped || items.slice(at + 2).some((other) => !other.followsGap));
  const isWarband =
    namesPosse ||
    (soundsLikeWarband(name) && (isMarked || isTyped || isAboveGap)) ||
    (at === 0 && (isMarked || (isAboveGap && !cells.cost)));
  if (isWarband)
    return {
      aside: 'a warband’s title',
      tells: { warband: cells.name, warbandSide: cells.side, budget: cells.cost },
    };
  const headsOthers = item.followsGap && item.pieces.length === 1 && isTyped && !next.followsGap;
  return isMarked || headsOthers ? { aside: 'a section title' } : undefined;
}

function isSentence({ cells: { name } }: RosterRow, item: Item): boolean {
  const words = name?.text.split(/\s+/, MOST_WORDS_IN_NAME + 1).length ?? 0;
  const endsAsOne = words > 2 && /\p{Ll}{3}[.!?]$/u.test(item.text);
  return !isDescribed(item) && (words > MOST_WORDS_IN_NAME || endsAsOne || !/[\p{L}\p{So}]/u.test(item.text));
}

/** A character a line, as people type them in a message: "Big Sal (Thug): Shotgun, Knife [$18]". */
export function listRosterRows(fileName: string, lines: ListLine[], rules: RuleSet): RosterRows {
  const items = itemsOf(lines, rules);
  const rows = items.map((item, at): RosterRow => {
    const place = `${fileName}, line ${item.index + 1}`;
    const row: RosterRow = { place, written: item.text, cells: {}, extraColumns: [] };
    const [first] = item.pieces;
    if (first?.kind === 'warband') {
      const [, ...others] = item.pieces;
      readCharacterLine(
        row,
        { ...item, pieces: [{ ...first, kind: undefined }, ...others], text: first.text },
        rules,
      );
      const { name: warband, side: warbandSide, budget, cost } = row.cells;
      return { ...row, aside: 'a warband’s title', tells: { warband, warbandSide, budget: budget ?? cost } };
    }
    readCharacterLine(row, item, rules);
    const sum = holds(item, 'type') ? undefined : sumAside(place, item.text, []);
    const prose = isSentence(row, item) ? ({ aside: 'a remark' } as const) : undefined;
    return { ...row, ...(sum ?? prose ?? asTitle(row, items, at, rules)) };
  });
  return { rows, remarks: [] };
}
