// Plays the sheet "hit" of the current folder in a web engine, in headless Chromium, and prints what
// the engine's own loader made of it. Usage: node sheet_driver.mjs ENGINE_SCRIPT
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, resolve } from "node:path";

// These two run in the page. Each gives a row for every frame: its rectangle, its origin as a share
// of that, and its duration.
function inPhaser() {
    return new Promise((done) => new Phaser.Game({ type: Phaser.CANVAS, audio: { noAudio: true }, scene: {
        preload() {
            this.load.aseprite("hit", "hit.png", "hit.json");
        },
        create() {
            const [animation] = this.anims.createFromAseprite("hit");
            const sprite = this.add.sprite(0, 0, "hit");
            done(animation.frames.map((step) => {
                sprite.play("hit").anims.setCurrentFrame(step);
                const { cutX, cutY, cutWidth, cutHeight } = sprite.frame;
                return [cutX, cutY, cutWidth, cutHeight, sprite.originX, sprite.originY, step.duration];
            }));
        },
    } }));
}

async function inPixi() {
    const sheet = await PIXI.Assets.load("hit.json");
    const sprite = new PIXI.AnimatedSprite({ textures: sheet.animations.hit, updateAnchor: true, autoUpdate: false });
    return sheet.data.animations.hit.map((name, index) => {
        sprite.gotoAndStop(index);
        const { x, y, width, height } = sprite.texture.frame;
        return [x, y, width, height, sprite.anchor.x, sprite.anchor.y, sheet.data.frames[name].duration];
    });
}

const page = `<body><script src="engine.js"></script><script>
    (window.Phaser ? ${inPhaser} : ${inPixi})()
        .then((rows) => rows.join("\\n"), String)
        .then((body) => fetch("result", { method: "POST", body }));
</script>`;

let browser;
const server = createServer(async (request, response) => {
    const name = basename(request.url);
    if (name === "result") {
        console.log("frames");
        for await (const part of request) process.stdout.write(part);
        console.log();
        browser.kill();
    } else if (name === "") {
        response.setHeader("Content-Type", "text/html");
        response.write(page);
    } else if (name === "engine.js" || name.startsWith("hit.")) {
        response.write(readFileSync(name === "engine.js" ? process.argv[2] : name));
    }
    response.end();
}).listen(0, "127.0.0.1", () => {
    browser = spawn("chromium", [
        "--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking",
        "--disable-component-update", "--disable-sync", "--remote-debugging-pipe",
        `--user-data-dir=${resolve("profile")}`,
        ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
        `http://127.0.0.1:${server.address().port}/`,
    ], { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"], timeout: 60_000 });
    browser.on("exit", () => process.exit());
});
