character: human
class: trader
sight: {range: 7, angle: 150}
scripts: [trader]
goals: [perform trade()]
