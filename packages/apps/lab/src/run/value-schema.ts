import * as v from 'valibot';
import type { Value } from './types.js';

const PART = v.lazy(() => VALUE);

export const VALUE: v.GenericSchema<unknown, Value> = v.variant('type', [
  v.object({ type: v.picklist(['undefined', 'null', 'promise', 'cycle', 'too-deep']) }),
  v.object({ type: v.literal('boolean'), value: v.boolean() }),
  v.object({ type: v.literal('number'), value: v.union([v.number(), v.nan()]) }),
  v.object({ type: v.literal('string'), value: v.string(), omitted: v.number() }),
  v.object({ type: v.literal('array'), items: v.array(PART), omitted: v.number() }),
  v.object({ type: v.literal('object'), entries: v.array(v.tuple([v.string(), PART])), omitted: v.number() }),
  v.object({ type: v.literal('function'), name: v.string() }),
  v.object({ type: v.literal('other'), text: v.string() }),
]);
