// The bundler sets IS_QUICK_RUN, which is true in `npm test`.
declare const IS_QUICK_RUN: boolean;

/** The window sizes, fonts or languages to repeat a layout test in: the first in `npm test`, and else all. */
export const layoutVariants = (list) => (IS_QUICK_RUN ? list.slice(0, 1) : list);

/** The same for variants that mean the same to every browser, such as themes. Only Chromium goes beyond the first. */
export const variants = (list) => ('chrome' in window ? layoutVariants(list) : list.slice(0, 1));

/** A test that `npm test` leaves out, such as one more walk through all screens. */
export const itInFullRun = IS_QUICK_RUN ? () => {} : it;
