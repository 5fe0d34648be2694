import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import 'tetris-elements';

function Lesson() {
  const [results, setResults] = useState([]);
  const note = (event) => setResults((earlier) => [...earlier, event.detail]);
  // A round that was loaded from a save may be another task.
  const passed = results.some(({ won, matchesPage }) => won && matchesPage);

  return (
    <div className="columns">
      <section className="card stack">
        <h2>Exercise: mind the gap</h2>
        <p>Clear all four rows with two pieces. Each attempt is listed here.</p>
        <p role="status" className={passed ? 'verdict passed' : 'verdict'}>
          {passed ? 'Passed' : 'Not passed yet'}
        </p>
        <ol className="results">
          {results.map(({ lines, score, matchesPage }, index) => (
            <li key={index}>
              Attempt {index + 1}: {lines} {lines === 1 ? 'line' : 'lines'}, {score} points
              {matchesPage ? '' : ' (another task)'}
            </li>
          ))}
        </ol>
      </section>
      <tetris-app
        rules="bib"
        mode="relaxed"
        start-level="1"
        start-board="XXXX..XXXX/XXXX..XXXX/XXXX..XXXX/XXXX..XXXX"
        queue="II"
        goal-lines="4"
        piece-limit="2"
        ontetris-over={note}
      />
    </div>
  );
}

createRoot(document.querySelector('#course')).render(<Lesson />);
