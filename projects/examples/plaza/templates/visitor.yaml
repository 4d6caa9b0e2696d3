character: human
class: visitor
coarse: true
sight: {range: 6, angle: 140}
modes: visitor
scripts: [visitor]
