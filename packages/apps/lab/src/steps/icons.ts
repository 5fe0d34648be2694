export const STEP_ICONS = {
  again: 'M4 4v5h5M4.5 9a8 8 0 1 1-.2 5',
  check: 'M5 13l4.5 4.5L19 7',
  next: 'M9 5l7 7-7 7',
  previous: 'M15 5l-7 7 7 7',
};
