import { z } from 'zod';

export const centsSchema = z.int().min(0).max(100_000_000);

// Made on first use, because loading its locale data would slow the launch.
let dollars: Intl.NumberFormat | undefined;

export function formatCents(cents: number): string {
  dollars ??= new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });
  return dollars.format(cents / 100);
}
