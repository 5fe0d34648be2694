/** Apart from the other icons, because no start area shows them. */
export const ROUND_ICONS = {
  home: 'M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10',
  pause: 'M9 5v14M15 5v14',
  play: 'M7 4v16l13-8z',
};
