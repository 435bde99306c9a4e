/** Plays one suite on one build of the library, and prints what that took as JSON. */
const [library, path, keys, seconds] = process.argv.slice(2);
const { openGame } = await import(library);

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const opened = cpuMs();
const phone = await openGame(path).catch(() => null);
while (phone?.frames === 0 && phone.status === "running" && phone.ms < 5000) phone.advance(25);
const firstFrameMs = Math.round(cpuMs() - opened);

phone?.keys(keys);
const [start, frames, ms] = [cpuMs(), phone?.frames, phone?.ms];
for (let second = 0; second < seconds; second += 2) {
  phone?.keys("hold:right wait:800 release:right fire hold:left wait:800 release:left 5 wait:200");
}
const speed = Number(((phone?.ms - ms) / (cpuMs() - start)).toPrecision(3));
const fps = phone?.status === "running" ? (phone.frames - frames) / seconds : 0;
console.log(JSON.stringify({ fps, speed, firstFrameMs }));
