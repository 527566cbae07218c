import DefaultTheme from 'vitepress/theme';
import { defineAsyncComponent } from 'vue';
import './style.css';

export default {
  extends: DefaultTheme,
  enhanceApp({ app }) {
    // Only a page that has figures loads the library.
    app.component(
      'LiveFigure',
      defineAsyncComponent(() => import('./LiveFigure.vue')),
    );
  },
};
