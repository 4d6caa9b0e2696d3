# Only a cylinder is simulated for each. The gait is added when it is shown.
character: human
class: worker
colour: "#f08a24"
coarse: true
speed: 1.6
sight: {range: 0}
scripts: [worker]
goals: [perform escape()]
