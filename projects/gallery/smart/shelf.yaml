spots:
  - {name: front, kind: stand, from: [0, 0, 0.5], at: [0, 0, 0.45], facing: 180}
  - {name: middle, kind: put, from: [0, 0.5, 0.15], at: [0, 0.04, 0]}
  - {name: left, kind: put, from: [-0.18, 0.5, 0.15], at: [0, 0.04, 0]}
  - {name: right, kind: put, from: [0.18, 0.5, 0.15], at: [0, 0.04, 0]}
  - {name: left_books, kind: grasp, from: [-0.36, 0.6, 0.45]}
  - {name: right_books, kind: grasp, from: [0.36, 0.6, 0.45]}
interactions:
  - name: browse
    with: ["?seconds: number = 4"]
    steps:
      - "stand_at(?it)"
      - "look_at(spot(?it, left_books) + (0, 0.4, 0), 0.3 * ?seconds)"
      - "look_at(spot(?it, right_books) + (0, 0.4, 0), 0.3 * ?seconds)"
      - "try { reach(right_arm, spot(?it, right_books), 0.2 * ?seconds) } or { wait 0.4 * ?seconds }"
  - name: take_down
    with: ["?thing: entity"]
    needs: "near(?thing, ?it)"
    steps:
      - "take(?thing)"
  - name: put_back
    with: ["?thing: entity"]
    steps:
      - "put(?thing, ?it)"
