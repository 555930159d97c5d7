import { join } from 'node:path';
import { type CameraSettings, cameraSettingsSchema } from '../../src-core/formats/camera-settings';
import { cameraFormat } from '../../src-core/formats/stored-settings';
import { readSettingsFile, writeSettingsFile } from './settings-file';

const FILE_NAME = 'camera.json';

/** Without a readable file the camera is set up afresh. */
export function readCameraSettings(root: string): Promise<CameraSettings> {
  return readSettingsFile(join(root, FILE_NAME), cameraFormat).catch(() => cameraSettingsSchema.parse({}));
}

export function saveCameraSettings(root: string, settings: CameraSettings): Promise<void> {
  return writeSettingsFile(join(root, FILE_NAME), cameraFormat, settings);
}
