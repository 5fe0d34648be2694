import { computed, createApp, ref, watch } from 'vue';
import 'tetris-elements';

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
    const inLines = (count) => (count === 1 ? '1 line' : `${count} lines`);
    return { game, goal, results, passed, inLines };
  },
  template: `
    <div class="columns">
      <section class="card stack">
        <h2>Exercise: clear {{ inLines(goal) }}</h2>
        <p>Everyone in the class gets the same pieces. Each attempt is listed here.</p>
        <label>Lines to clear <input v-model.number="goal" type="range" min="1" max="10"></label>
        <p role="status" class="verdict" :class="{ passed }">{{ passed ? 'Passed' : 'Not passed yet' }}</p>
        <ol class="results">
          <li v-for="({ lines, score, matchesPage }, index) in results">
            Attempt {{ index + 1 }}: {{ inLines(lines) }}, {{ score }} points
            {{ matchesPage ? '' : '(another task)' }}
          </li>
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
