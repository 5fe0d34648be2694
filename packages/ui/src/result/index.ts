export { detailsStyles } from './details.styles.js';
export { ResultFrame, type Ending } from './result-frame.js';
export { resultLayerStyles, resultStyles } from './result.styles.js';
