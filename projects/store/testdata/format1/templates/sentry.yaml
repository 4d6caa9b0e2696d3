character: human
speed: 1.2
radius: 0.3
sight: {range: 15, angle: 160}
modes: patrol
scripts: [reports]
attributes: {calm: 1, awake: true, beat: [gate, porch], rank: {guard: 2}}
