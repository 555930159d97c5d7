import { z } from 'zod';

export const SKILLS = ['greenhorn', 'gunhand', 'legend'] as const;
export const skillSchema = z.enum(SKILLS);
export type Skill = z.infer<typeof skillSchema>;

export const paceSchema = z.enum(['slow', 'steady', 'fast']);
export type Pace = z.infer<typeof paceSchema>;
