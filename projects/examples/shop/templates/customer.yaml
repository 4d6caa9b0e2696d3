character: woman
class: customer
sight: {range: 15, angle: 310}
modes: errand
scripts: [shopper, trying, std/queue]
