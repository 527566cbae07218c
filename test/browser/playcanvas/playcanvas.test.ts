// One page for all, as the engine takes long to load and its shaders to compile.
import './game.js';
import './pictures.js';
import './effects.js';
