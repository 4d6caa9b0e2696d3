attributes: {floors: [0, 2.55], floor: 0}   # heights above its base, and which of them it is at
spots:
  - {name: landing, kind: stand, from: [0.5, 0, 0.5], at: [0.05, 0, 0.45], facing: 180}
  - {name: button, kind: grasp, from: [0.5, 0, 0.5], at: [-0.06, 1.15, 0.03]}
moving:
  - {name: platform, by: floor, stops: floors, motion: slide, seconds: 1.5, carries: true}
interactions:
  - name: call
    steps:
      - "stand_at(?it)"
      - "operate(?it, floor, floor_by(?it))"
  - name: ride
    with: ["?floor: int"]
    shared: true   # riders queue at the lift itself
    steps:
      - "ride(?it, ?floor)"
