// One page for them all, since loading PixiJS and compiling its shaders takes longer than most of these do.
import './adapter/culling.js';
import './adapter/drawing.js';
import './adapter/input.js';
import './adapter/lifecycle.js';
import './adapter/players.js';
