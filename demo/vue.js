import { computed, createApp, ref, watch } from 'vue';
import 'tetris-elements';
import { attemptText, inLines, verdictText } from './attempts.js';
import { say } from './shared/language.js';

const app = createApp({
  setup() {
    const game = ref(null);
    const goal = ref(2);
    const results = ref([]);
    // A round that was loaded from a save may be another task.
    const passed = computed(() => results.value.some(({ won, matchesPage }) => won && matchesPage));
    // A new goal is a new exercise.
    watch(goal, () => {
      game.value.send({ type: 'abort' });
      results.value = [];
    });
    return { game, goal, results, passed, attemptText, inLines, say, verdictText };
  },
  template: `
    <div class="columns">
      <section class="card stack">
        <h2>{{ say('Exercise: clear', 'Aufgabe: Schaffe') }} {{ inLines(goal) }}</h2>
        <p>{{ say('The whole class gets the same pieces.', 'Die ganze Klasse bekommt dieselben Figuren.') }}</p>
        <p>{{ say('Each attempt is listed here.', 'Jeder Versuch erscheint hier.') }}</p>
        <label>
          {{ say('Lines to clear', 'Ziel in Zeilen') }}
          <input v-model.number="goal" type="range" min="1" max="10">
        </label>
        <p role="status" class="verdict" :class="{ passed }">{{ verdictText(passed) }}</p>
        <ol class="results">
          <li v-for="(result, index) in results">{{ attemptText(result, index) }}</li>
        </ol>
      </section>
      <tetris-app
        ref="game"
        rules="bib"
        mode="marathon"
        start-level="1"
        seed="week 1"
        :goal-lines="goal"
        @tetris-over="results.push($event.detail)"
      />
    </div>`,
});

app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith('tetris-');
app.mount('#course');
