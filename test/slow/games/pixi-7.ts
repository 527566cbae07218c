import { PixiSplitScreen } from 'couchcam/pixi';
import { Application, Container } from 'pixi.js';
import { party, show, size } from './party';

const app = new Application(size);
show(new PixiSplitScreen(app, app.stage.addChild(new Container()), { players: party }));
