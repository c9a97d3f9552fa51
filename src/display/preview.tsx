// The console's preview has a script of its own, so that no TV has to fetch the sample.
import { render } from "preact";
import { connectLive } from "#client/live.ts";
import { reloader } from "./reload.ts";
import { Preview } from "./runtime/preview.tsx";
import { answerForSample } from "./runtime/sample.ts";

answerForSample();
render(<Preview live={connectLive({ baseUrl: location.origin, onNewBuild: reloader() })} />, document.body);
