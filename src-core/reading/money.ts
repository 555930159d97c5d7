import { z } from 'zod';

export const centsSchema = z.int().min(0).max(100_000_000);

const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

export function formatCents(cents: number): string {
  return dollars.format(cents / 100);
}
