modes: evening
scripts: [visit, customer]
sight: {range: 12, angle: 200}
attributes: {gesture: wave, thirsty: false}
