character: human
class: busker
sight: {range: 7, angle: 150}
scripts: [busker]
goals: [perform busk()]
