import { z } from 'zod';
import { cornerFault } from '../geometry/perspective';
import { pointSchema } from '../geometry/point';
import { MAX_TABLE_INCHES } from '../table/table';

const sideSchema = z.number().positive().max(MAX_TABLE_INCHES);

const cameraCalibrationSchema = z.object({
  widthInches: sideSchema,
  heightInches: sideSchema,
  /** In pixels of `frame`. */
  corners: z
    .tuple([pointSchema, pointSchema, pointSchema, pointSchema])
    .readonly()
    .refine((corners) => cornerFault(corners) === null, 'These are not the corners of a table'),
  bend: z.number().min(-1).max(1).optional(),
  frame: z.object({ width: z.int().positive(), height: z.int().positive() }),
  /** Enough to know the table again, and no picture. */
  fingerprint: z.string().max(200_000),
});

/** How the camera is set up. It belongs to the room, and so to no campaign or battle. */
export const cameraSettingsSchema = z.object({
  /** A browser may give a camera a new id, but keeps its label. */
  device: z
    .object({ id: z.string().max(1000), label: z.string().max(1000) })
    .nullable()
    .default(null),
  calibration: cameraCalibrationSchema.nullable().default(null),
  following: z.boolean().default(true),
  showsPicture: z.boolean().default(true),
});

export type CameraCalibration = z.infer<typeof cameraCalibrationSchema>;
export type CameraSettings = z.infer<typeof cameraSettingsSchema>;
