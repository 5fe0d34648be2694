// A pose is a piece's spin, orientation, y and x, packed into the bits of one number: ss oo yyyyyy xxxx.
// The route search uses it as an index, so it creates no object for the thousands of poses that it tries.
import type { Orientation } from '../pieces.js';
import type { Spin } from '../spins.js';
import { LEFT_MARGIN } from './collision-map.js';

const SPINS = [null, 'mini', 'full'] as const;
/** This is added to y, which is negative above the field. */
const TOP_MARGIN = 40;

export const POSE_COUNT = SPINS.length << 12;

export function poseOf(spin: Spin | null, orientation: number, x: number, y: number): number {
  const spinIndex = spin ? SPINS.indexOf(spin) : 0;
  return (spinIndex << 12) | (orientation << 10) | ((y + TOP_MARGIN) << 4) | (x + LEFT_MARGIN);
}

export const spinIn = (pose: number): Spin | null => SPINS[pose >> 12] ?? null;
export const orientationIn = (pose: number): Orientation => ((pose >> 10) & 0b11) as Orientation;
export const yIn = (pose: number): number => ((pose >> 4) & 0b111111) - TOP_MARGIN;
export const xIn = (pose: number): number => (pose & 0b1111) - LEFT_MARGIN;
