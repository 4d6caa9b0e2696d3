// The pose benchmark in three.js. It reads two clips' quaternions as JSON, and prints the seconds of one pose.
const fs = require("node:fs");

import(require("node:url").pathToFileURL(require.resolve("three").replace("three.cjs", "three.module.js"))).then((THREE) => {
  const { times, clips: tracks, characters } = JSON.parse(fs.readFileSync(0, "utf8"));
  const clips = tracks.map((joints, c) =>
    new THREE.AnimationClip("clip" + c, 1, joints.map((keys, j) => new THREE.QuaternionKeyframeTrack(`j${j}.quaternion`, times, keys))));
  const cast = Array.from({ length: characters }, (_, i) => {
    const root = new THREE.Object3D();
    tracks[0].reduce((parent, _, j) => {
      const bone = new THREE.Bone();
      bone.name = "j" + j;
      bone.position.y = 1;
      parent.add(bone);
      return bone;
    }, root);
    const mixer = new THREE.AnimationMixer(root);
    mixer.clipAction(clips[0]).setEffectiveWeight(0.4).play();
    mixer.clipAction(clips[1]).setEffectiveWeight(0.6).setEffectiveTimeScale(1.3).play();
    mixer.update(i / characters);
    return { root, mixer };
  });
  const time = (frames) => {
    const began = process.cpuUsage();
    for (let frame = 0; frame < frames; frame++) {
      for (const { root, mixer } of cast) {
        mixer.update(1 / 30);
        root.updateMatrixWorld();
      }
    }
    const { user, system } = process.cpuUsage(began);
    return (user + system) / 1e6 / frames / characters;
  };
  time(100); // for the compiler to warm up
  console.log(time(100));
});
