/** SVG paths for `icon`. */
export const LESSON_ICONS = {
  solved: 'M5 13l5 5 9-11',
  forward: 'M5 12h14M13 6l6 6-6 6',
  goal: 'M6 21V4h12l-3 4.5 3 4.5H6',
  tasks: 'M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5',
  settings: 'M4 7h9M18 7h2M4 17h2M11 17h9M15.5 4.5v5M8.5 14.5v5',
  retry: 'M4 11a8 8 0 0 1 15-3M20 4v4h-4M20 13a8 8 0 0 1-15 3M4 20v-4h4',
};
