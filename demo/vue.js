import { computed, createApp, ref } from 'vue';
import 'tetris-elements';

const app = createApp({
  setup() {
    const results = ref([]);
    const passed = computed(() => results.value.some(({ won }) => won));
    return { goal: ref(2), results, passed };
  },
  template: `
    <div class="columns">
      <section class="card stack">
        <h2>Exercise: clear {{ goal }} lines</h2>
        <p>Everyone in the class gets the same pieces. Each attempt is listed here.</p>
        <label>Lines to clear <input v-model.number="goal" type="range" min="1" max="10"></label>
        <p role="status" class="verdict" :class="{ passed }">{{ passed ? 'Passed' : 'Not passed yet' }}</p>
        <ol class="results">
          <li v-for="({ lines, score }, index) in results">
            Attempt {{ index + 1 }}: {{ lines }} lines, {{ score }} points
          </li>
        </ol>
      </section>
      <tetris-app seed="week 1" :goal-lines="goal" @tetris-over="results.push($event.detail)" />
    </div>`,
});

app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith('tetris-');
app.mount('#course');
