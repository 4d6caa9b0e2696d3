attributes: {floors: [0, 2.55], floor: 0}
moving:
  - {name: platform, by: floor, stops: floors, motion: slide, seconds: 1, carries: true}
