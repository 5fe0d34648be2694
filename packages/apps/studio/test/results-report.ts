import { readFiles } from '../src/results/read-files.js';
import { reportsOn } from '../src/results/report.js';
import { checkReplays } from '../src/results/submission.js';

/** A text such as `solved` is its own verdict. */
const verdictsFor = () => (outcome) => ({ outcome });

function finish(steps) {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** The first report on these files, without a browser. */
export async function reportOn(lessons, ...files) {
  const batch = await readFiles(files);
  const submissions = batch.handIns.map((received) => finish(checkReplays(received)));
  return finish(reportsOn({ lessons: [...lessons, ...batch.lessons], courses: [] }, submissions, verdictsFor))
    .byLesson[0];
}

export const marksOf = ({ rows }) =>
  rows.map(({ name, results }) => [name, ...results.map(({ mark }) => mark)]);
