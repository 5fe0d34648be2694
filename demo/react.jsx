import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import 'tetris-elements';
import { attemptText, verdictText } from './attempts.js';
import { say } from './shared/language.js';

function Lesson() {
  const [results, setResults] = useState([]);
  const note = (event) => setResults((earlier) => [...earlier, event.detail]);
  // A round that was loaded from a save may be another task.
  const passed = results.some(({ won, matchesPage }) => won && matchesPage);

  return (
    <div className="columns">
      <section className="card stack">
        <h2>{say('Exercise: mind the gap', 'Aufgabe: Mut zur Lücke')}</h2>
        <p>{say('Clear all four rows with two pieces.', 'Räume alle vier Zeilen mit zwei Figuren ab.')}</p>
        <p>{say('Each attempt is listed here.', 'Jeder Versuch erscheint hier.')}</p>
        <p role="status" className={passed ? 'verdict passed' : 'verdict'}>
          {verdictText(passed)}
        </p>
        <ol className="results">
          {results.map((result, index) => (
            <li key={index}>{attemptText(result, index)}</li>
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
